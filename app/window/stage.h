#pragma once

#include "viewer/viewport.h"

namespace tessera {

class Session;
class Welcome;

/// The viewport with what floats over it: the strip of view buttons, and the examples while it is empty.
class Stage : public Viewport {
    Q_OBJECT
public:
    explicit Stage(const Session& session);

signals:
    void exampleChosen(const QString& specification);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addViewActions();

    Welcome* m_welcome;
    QWidget* m_strip;
};

} // namespace tessera
