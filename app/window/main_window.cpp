#include "window/main_window.h"

#include "formats/project_file.h"
#include "viewer/mouse_styles.h"
#include "window/browser/run_browser.h"
#include "window/compare/compare_stage.h"
#include "window/exemplar_strip.h"
#include "window/habits.h"
#include "window/loop_overlay.h"
#include "window/phrases.h"
#include "window/review_dialog.h"
#include "window/side_panel.h"
#include "window/spec_editor.h"
#include "window/stage.h"
#include "window/status_bar.h"
#include "window/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSplitter>
#include <QStyleHints>
#include <QVBoxLayout>

namespace tessera {

namespace {

/// In a lower window the part needs the room.
constexpr int leastHeightForExemplars = 620;

} // namespace

MainWindow::MainWindow(LocalSources localSources)
    : m_document(m_session, this), m_editor(m_session), m_comparison(m_session),
      m_commands(m_session, m_document, m_finder, m_editor, std::move(localSources), this) {
    applySettings();
    phrases::setUnits({habits::recalled("unit") == u"in"_s});
    MouseStyle::use(habits::recalled("mouse").toString());
    setWindowIcon(QIcon(u":/tessera.svg"_s));
    auto* panel = new SidePanel(m_session, m_finder, m_editor, m_comparison, m_commands);
    auto* stage = new Stage(m_session);
    auto* overlay = new LoopOverlay(m_editor, *stage);
    auto* strip = new ExemplarStrip(m_finder);

    auto* comparing = new CompareStage(m_comparison, stage);
    auto* status = new StatusBar(m_session, m_commands.modelSettings);
    m_exemplars = strip;
    m_showsExemplars = new QAction(tr("E&xemplars"), this);
    m_showsExemplars->setCheckable(true);

    auto* left = new QScrollArea; // On a small screen the panel scrolls.
    left->setWidget(panel);
    left->setWidgetResizable(true);
    left->setFocusPolicy(Qt::NoFocus);
    left->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    left->setMinimumWidth(panel->minimumWidth() + 10);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(comparing, 1);
    column->addWidget(strip);
    auto* halves = new QSplitter;
    halves->setObjectName(u"columns"_s);
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(left);
    halves->addWidget(right);
    halves->setStretchFactor(1, 1);
    setCentralWidget(halves);
    setStatusBar(status);
    m_commands.fill(*menuBar(), *stage, m_showsExemplars);
    theme::resizeWithinScreen(*this, {1400, 860});
    halves->setSizes({390, width() - 390});
    restoreLayout();
    showTitle();

    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    connect(m_showsExemplars, &QAction::toggled, this, &MainWindow::showExemplars);
    connect(stage, &Stage::gridSpacingChanged, status, &StatusBar::showGrid);
    connect(stage, &Stage::fileChosen, this, &MainWindow::open);
    connect(stage, &Stage::toolTaken, this, [this] {
        if (m_editor.hasPick())
            m_editor.pick({});
    });
    connect(&m_session, &Session::previewChanged, this, [this, comparing] {
        if (!m_session.previewed())
            comparing->showState();
    });
    connect(&m_commands, &Commands::unitsChanged, this, [=, this] {
        stage->showUnits();
        status->refresh();
        panel->showFeatures();
        emit m_comparison.measured();
    });
    connect(&m_commands, &Commands::nextAreaWanted, this,
            [=, this] { focusNextOf(panel->areas() << stage); });

    connect(stage, &Stage::exampleChosen, panel, [panel](const QString& text) {
        panel->specEditor().replaceText(text);
        panel->specEditor().setFocus();
    });
    connect(&m_session, &Session::attempted, overlay, [this, overlay] {
        if (m_session.shown())
            overlay->showDraft(*m_session.shown());
    });
    connect(panel, &SidePanel::facesChosen, stage, &Viewport::markFaces);
    connect(strip, &ExemplarStrip::hovered, &panel->specEditor(), &SpecEditor::emphasise);
    for (const auto signal : {&Session::settingsChanged, &Session::libraryChanged})
        connect(&m_session, signal, this, &MainWindow::applySettings);
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { theme::apply(m_session.settings().theme); });
    connect(&m_session, &Session::announced, this, &MainWindow::announce);
    connect(&m_finder, &ExemplarFinder::failed, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(&m_commands, &Commands::fileChosen, this, &MainWindow::open);
    connect(&m_commands, &Commands::referenceChosen, &m_comparison, &Comparison::load);
    setAcceptDrops(true);
    // Text boxes would take a dropped file for its name.
    for (QPlainTextEdit* text : findChildren<QPlainTextEdit*>())
        text->setAcceptDrops(false);
    panel->specEditor().setFocus();
}

MainWindow::~MainWindow() {
    // These refer to the members, so they go first.
    qDeleteAll(findChildren<RunBrowser*>());
    delete centralWidget();
}

void MainWindow::open(const QString& path) {
    if (Run::isAt(path))
        (new RunBrowser(path, m_session, this))->show();
    else if (Annotations::isAt(path))
        review(path);
    else
        m_document.open(path);
}

void MainWindow::restoreLayout() {
    restoreGeometry(habits::recalled("geometry").toByteArray());
    for (const char* name : {"columns", "rows"})
        findChild<QSplitter*>(name)->restoreState(habits::recalled(name).toByteArray());
    m_showsExemplars->setChecked(habits::recalled("exemplars", true).toBool());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    habits::remember("geometry", saveGeometry());
    for (const char* name : {"columns", "rows"})
        habits::remember(name, findChild<QSplitter*>(name)->saveState());
    habits::remember("exemplars", m_showsExemplars->isChecked());
    event->setAccepted(m_mayClose);
    if (!m_mayClose)
        m_document.close([this] {
            m_mayClose = true;
            close();
        });
}

void MainWindow::showTitle() {
    const QString name =
        m_document.path().isEmpty() ? tr("Untitled") : QFileInfo(m_document.path()).fileName();
    setWindowTitle(name + u"[*] – Tessera"_s);
    setWindowModified(m_document.isModified());
}

void MainWindow::showExemplars() {
    m_showsExemplars->setEnabled(height() >= leastHeightForExemplars);
    m_exemplars->setVisible(m_showsExemplars->isChecked() && m_showsExemplars->isEnabled());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    showExemplars();
}

void MainWindow::focusNextOf(const QList<QWidget*>& areas) {
    const auto now =
        std::ranges::find_if(areas, [this](QWidget* area) { return area->isAncestorOf(focusWidget()); });
    for (qsizetype step = 1; step <= areas.size(); ++step) {
        QWidget* next = areas[((now == areas.end() ? -1 : now - areas.begin()) + step) % areas.size()];
        if (next->isVisible())
            return next->setFocus(Qt::ShortcutFocusReason);
    }
}

void MainWindow::review(const QString& path) {
    m_session.withKernel([this, path](Kernel&, const std::stop_token&) {
        return [this, path, annotations = std::make_shared<Annotations>(path)] {
            auto* dialog = new ReviewDialog(annotations, this);
            connect(dialog, &ReviewDialog::settled, this, [this, path] {
                m_session.withKernel([path](Kernel&, const std::stop_token&) {
                    Annotations(path).publish();
                    return nullptr;
                });
            });
            dialog->show();
        };
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    // On an empty window there is nothing to compare it with, so it opens.
    if (Run::isAt(path) || Annotations::isAt(path) || isProjectPath(path) ||
        (!m_session.shown() && m_session.specification().isEmpty()))
        open(path);
    else
        m_comparison.load(path);
}

void MainWindow::applySettings() {
    const Settings& settings = m_session.settings();
    if (std::exchange(m_theme, settings.theme) != settings.theme)
        theme::apply(settings.theme);
    m_finder.setLibrary(settings.libraryPath(), settings.exemplarCount);
}

void MainWindow::announce(const QString& message, bool isError) {
    if (!isError) {
        statusBar()->showMessage(message, 8000);
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, u"Tessera"_s, message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace tessera
