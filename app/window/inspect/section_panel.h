#pragma once

#include <QFrame>

class QButtonGroup;
class QLabel;
class QSlider;
class QToolButton;

namespace tessera {

class Session;
class Viewport;

/// Cuts the view open across an axis, for as long as it is shown.
class SectionPanel : public QFrame {
    Q_OBJECT
public:
    SectionPanel(const Session& session, Viewport& view);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const Session& m_session;
    Viewport& m_view;
    QButtonGroup* m_axes;
    QToolButton* m_flip;
    QSlider* m_slider;
    QLabel* m_place;
    bool m_isAxisChosen = false;
};

} // namespace tessera
