#pragma once

#include "window/commands.h"
#include "window/compare/comparison.h"
#include "window/exemplar_finder.h"
#include "window/loop_editor.h"
#include "window/project/document.h"

#include <QMainWindow>

class QSplitter;

namespace tessera {

/// Lays the panels out and joins them to the session.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(LocalSources localSources = {});
    ~MainWindow() override;

    Session& session() { return m_session; }
    Document& document() { return m_document; }
    LoopEditor& editor() { return m_editor; }

    Comparison& comparison() { return m_comparison; }
    /// A project or a part; or a benchmark's run or annotations, which get a window of their own.
    void open(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restoreLayout();
    void showTitle();
    void showExemplars();
    void focusNextOf(const QList<QWidget*>& areas);
    void review(const QString& path);
    void applySettings();
    void announce(const QString& message, bool isError);

    Session m_session;
    Document m_document;
    ExemplarFinder m_finder;
    LoopEditor m_editor;
    Comparison m_comparison;
    Commands m_commands;
    std::optional<Settings::Theme> m_theme;
    QWidget* m_exemplars;
    QAction* m_showsExemplars;
    bool m_mayClose = false;
};

} // namespace tessera
