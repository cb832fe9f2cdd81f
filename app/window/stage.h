#pragma once

#include "viewer/viewport.h"

class QLabel;

namespace tessera {

class MeasurePanel;
class SectionPanel;
class Session;
class Welcome;

/// The viewport with what floats over it: the strip of view buttons, the tools for inspecting, and the
/// examples while it is empty. Its actions are those of the View menu.
class Stage : public Viewport {
    Q_OBJECT
public:
    explicit Stage(Session& session);

    /// After the units have changed.
    void showUnits();

signals:
    void exampleChosen(const QString& specification);
    void fileChosen(const QString& path);
    /// Clicks are no longer for loops.
    void toolTaken();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addViewActions();
    QAction* addToggle(const QString& name, const QString& text, const QKeySequence& keys, QWidget* panel);
    void makeStrip();
    void chooseTool();
    void showPreview();
    void arrange();

    Session& m_session;
    Welcome* m_welcome;
    QWidget* m_strip;
    QLabel* m_banner;
    MeasurePanel* m_measure;
    SectionPanel* m_section;
};

} // namespace tessera
