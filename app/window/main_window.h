#pragma once

#include "window/commands.h"
#include "window/exemplar_finder.h"
#include "window/loop_editor.h"

#include <QMainWindow>

namespace tessera {

class Viewport;

/// Lays the panels out and joins them to the session.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    LoopEditor& editor() { return m_editor; }

private:
    void makeStatusBar(const Viewport& viewport);
    void applySettings();
    void announce(const QString& message, bool isError);

    Session m_session;
    ExemplarFinder m_finder;
    LoopEditor m_editor;
    Commands m_commands;
    std::optional<Settings::Theme> m_theme;
};

} // namespace tessera
