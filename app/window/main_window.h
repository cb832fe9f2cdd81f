#pragma once

#include "window/commands.h"
#include "window/compare/comparison.h"
#include "window/exemplar_finder.h"
#include "window/loop_editor.h"

#include <QMainWindow>

namespace tessera {

class Viewport;

/// Lays the panels out and joins them to the session.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(LocalSources localSources = {});
    ~MainWindow() override;

    Session& session() { return m_session; }
    LoopEditor& editor() { return m_editor; }

    Comparison& comparison() { return m_comparison; }
    /// A part, or a benchmark's run, which gets a window of its own.
    void open(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeStatusBar(const Viewport& viewport);
    void review(const QString& path);
    void applySettings();
    void announce(const QString& message, bool isError);

    Session m_session;
    ExemplarFinder m_finder;
    LoopEditor m_editor;
    Comparison m_comparison;
    Commands m_commands;
    std::optional<Settings::Theme> m_theme;
};

} // namespace tessera
