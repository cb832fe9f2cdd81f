// The commands of the File menu.

#include "window/commands.h"
#include "window/file_dialogs.h"
#include "window/habits.h"
#include "window/loop_editor.h"
#include "window/phrases.h"
#include "window/project/document.h"
#include "window/stage.h"
#include "window/theme.h"

#include <QMenuBar>

namespace tessera {
namespace {

QString partFilter() {
    const QString patterns = u"*."_s + readableExtensions().join(u" *."_s);
    // Some desktops' dialogs mind the case.
    return tr("Projects and parts (%1)").arg(patterns + u" *.STEP *.STP *.STL"_s);
}

} // namespace

void Commands::defineFileCommands() {
    chooseReference =
        define(u"chooseReference"_s, tr("&Compare with a Reference…"), Qt::CTRL | Qt::Key_R, [this] {
            chooseFile(m_window, tr("Compare with a Reference"), partFilter(),
                       [this](const QString& path) { emit referenceChosen(path); });
        });
    chooseReference->setIcon(theme::icon(u"open"_s));
    exportPart = define(
        u"export"_s, tr("&Export…"), Qt::CTRL | Qt::Key_E, [] {},
        [this] { return m_session.shown() != nullptr; });
    exportPart->setIcon(theme::icon(u"export"_s));
    connect(&m_session, &Session::cleared, this, [this] { m_lastExport.clear(); });
}

void Commands::addFileMenu(QMenuBar& bar, const Stage& stage) {
    const auto opener = [this](const QString& title, const QString& filter) {
        return [=, this] {
            chooseFile(m_window, title, filter, [this](const QString& path) { emit fileChosen(path); });
        };
    };
    QMenu* menu = bar.addMenu(tr("&File"));
    QAction* open = define(u"open"_s, tr("&Open…"), QKeySequence::Open, opener(tr("Open"), partFilter()));
    open->setIcon(theme::icon(u"open"_s));
    menu->addActions(
        {define(u"new"_s, tr("&New"), QKeySequence::New, [this] { m_document.startNew(); }), open});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    menu->addActions(
        {define(u"recover"_s, tr("Recover &Unsaved Work"), {}, [this] { m_document.recover(false); })});
    menu->addSeparator();
    menu->addActions({define(u"save"_s, tr("&Save"), QKeySequence::Save, [this] { m_document.save(); }),
                      define(u"saveAs"_s, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                             [this] { m_document.saveAs(); }),
                      exportPart});
    connect(exportPart, &QAction::triggered, this, [this, &stage] { chooseExport(stage.orbit()); });
    menu->addSeparator();
    menu->addActions({chooseReference,
                      define(u"openRun"_s, tr("Open a &Benchmark Run…"), {},
                             opener(tr("Open a Benchmark Run"), tr("Runs (run.json)"))),
                      define(u"review"_s, tr("Re&view Annotations…"), {},
                             opener(tr("Review Annotations"), tr("Annotations (annotations.json)")))});
    menu->addSeparator();
    menu->addAction(tr("&Quit"), m_window, &QWidget::close)
        ->setShortcuts({Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W});
}

void Commands::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& path : habits::recentFiles()) {
        const QFileInfo file(path);
        menu.addAction(theme::thumbnailOf(path),
                       phrases::literal(u"%1  —  %2"_s.arg(file.fileName(), file.dir().dirName())), this,
                       [this, path] { emit fileChosen(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No files yet"))->setEnabled(false);
}

void Commands::chooseExport(const Orbit& view) {
    const std::optional<PickedFace>& picked = m_editor.pickedFace();
    const OutputOptions options{.face = picked ? std::optional(picked->point) : std::nullopt,
                                .view = view,
                                .units = phrases::units()};
    const QString face = picked ? tr("%1 of the picked face") : tr("%1 of the largest flat face");
    chooseNewFile(m_window, tr("Export"),
                  {u"STEP (*.step *.stp)"_s, tr("Drawing") + u" (*.pdf)"_s, face.arg(u"DXF") + u" (*.dxf)"_s,
                   face.arg(u"SVG") + u" (*.svg)"_s, tr("Picture") + u" (*.png)"_s, u"STL (*.stl)"_s,
                   u"3MF (*.3mf)"_s, u"OBJ (*.obj)"_s, u"glTF (*.glb)"_s, u"BREP (*.brep)"_s,
                   u"CadQuery (*.py)"_s, u"CCS (*.ccs)"_s, u"DeepCAD (*.h5)"_s},
                  m_lastExport.isEmpty() ? m_document.stem() : m_lastExport,
                  [this, options](const QString& path) {
                      m_lastExport = path.left(path.lastIndexOf(u'.'));
                      m_session.exportTo(path, options);
                  });
}

} // namespace tessera
