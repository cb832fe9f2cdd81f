#pragma once

#include <QSplitter>

namespace tessera {

class Comparison;
class SectionView;
class Viewport;

/// The 3D view with what a comparison puts on it or beside it.
class CompareStage : public QSplitter {
    Q_OBJECT
public:
    CompareStage(const Comparison& comparison, Viewport* view);

    void showState();

private:
    void makeSecondView();

    const Comparison& m_comparison;
    Viewport* m_view;
    Viewport* m_second = nullptr; ///< Made when it is first wanted, since a view costs an OpenGL context.
    SectionView* m_section;
};

} // namespace tessera
