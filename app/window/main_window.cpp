#include "window/main_window.h"

#include "window/browser/run_browser.h"
#include "window/compare/compare_stage.h"
#include "window/exemplar_strip.h"
#include "window/loop_overlay.h"
#include "window/review_dialog.h"
#include "window/side_panel.h"
#include "window/spec_editor.h"
#include "window/stage.h"
#include "window/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QStyleHints>
#include <QToolButton>
#include <QVBoxLayout>

namespace tessera {

MainWindow::MainWindow(LocalSources localSources)
    : m_editor(m_session), m_comparison(m_session),
      m_commands(m_session, m_finder, m_editor, std::move(localSources), this) {
    applySettings();
    setWindowTitle(u"Tessera"_s);
    setWindowIcon(theme::icon(u"solid"_s, theme::Role::Accent));
    auto* panel = new SidePanel(m_session, m_finder, m_editor, m_comparison, m_commands);
    auto* stage = new Stage(m_session);
    auto* overlay = new LoopOverlay(m_editor, *stage);
    auto* strip = new ExemplarStrip(m_finder);

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new CompareStage(m_comparison, stage), 1);
    column->addWidget(strip);
    auto* halves = new QSplitter;
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(panel);
    halves->addWidget(right);
    halves->setStretchFactor(1, 1);
    setCentralWidget(halves);
    m_commands.fill(*menuBar(), stage->actions());
    makeStatusBar(*stage);
    resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
    halves->setSizes({380, width() - 380});

    connect(stage, &Stage::exampleChosen, &panel->specEditor(), &SpecEditor::replaceText);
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
        m_session.open(path);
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
    if (Run::isAt(path) || Annotations::isAt(path) ||
        (!m_session.shown() && m_session.specification().isEmpty()))
        open(path);
    else
        m_comparison.load(path);
}

void MainWindow::makeStatusBar(const Viewport& viewport) {
    QLabel* size = theme::label({});
    QLabel* grid = theme::label({});
    auto* model = new QToolButton;
    model->setIcon(theme::icon(u"model"_s, theme::Role::Muted));
    model->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    model->setToolTip(tr("Model settings"));
    for (QWidget* widget : std::initializer_list<QWidget*>{size, grid, model})
        statusBar()->addPermanentWidget(widget);
    statusBar()->setSizeGripEnabled(false);

    const auto showModel = [this, model] {
        const std::optional<Provider>& provider = m_session.settings().provider;
        model->setText(
            provider ? fontMetrics().elidedText(provider->model, Qt::ElideMiddle, 260).replace(u'&', u"&&"_s)
                     : tr("Offline"));
    };
    showModel();
    connect(&m_session, &Session::settingsChanged, model, showModel);
    connect(model, &QToolButton::clicked, m_commands.modelSettings, &QAction::trigger);
    connect(&viewport, &Viewport::gridSpacingChanged, grid,
            [grid](double spacing) { grid->setText(tr("Grid %1 mm").arg(theme::number(spacing))); });
    connect(&m_session, &Session::attempted, size, [this, size] {
        size->setText(m_session.shown() ? theme::sizeOf(m_session.shown()->outcome.solid) : QString());
    });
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
    auto* box = new QMessageBox(QMessageBox::Warning, windowTitle(), message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace tessera
