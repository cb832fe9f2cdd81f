#include "window/stage.h"

#include "viewer/view_cube.h"
#include "window/inspect/measure_panel.h"
#include "window/inspect/section_panel.h"
#include "window/phrases.h"
#include "window/session.h"
#include "window/theme.h"
#include "window/welcome.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tessera {
namespace {

constexpr int margin = 12;
/// The views from behind are in the menu alone.
constexpr int viewsInStrip = 4;

} // namespace

Stage::Stage(Session& session)
    : m_session(session), m_welcome(new Welcome(this)), m_strip(new QFrame(this)), m_banner(theme::label({})),
      m_measure(new MeasurePanel(session, *this)), m_section(new SectionPanel(session, *this)) {
    auto* tools = new QWidget(this);
    tools->setAttribute(Qt::WA_NoMousePropagation);
    tools->move(margin, margin);
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_section);
    column->addWidget(m_measure);
    m_banner->setParent(this);
    m_banner->setObjectName(u"previewBanner"_s);
    m_banner->hide();
    addViewActions();
    makeStrip();

    connect(m_welcome, &Welcome::chosen, this, &Stage::exampleChosen);
    connect(m_welcome, &Welcome::fileChosen, this, &Stage::fileChosen);
    connect(&session, &Session::cleared, this, [this] {
        setMesh({});
        for (const Mark kind : {Mark::Doubtful, Mark::Refined})
            mark(kind, {});
        fit();
    });
    connect(&session, &Session::previewChanged, this, &Stage::showPreview);
    connect(&session, &Session::attempted, this, [this] {
        m_welcome->setVisible(m_session.project().steps.empty() && m_session.specification().isEmpty());
        arrange();
        if (m_session.shown() && m_session.shown() == m_session.latest())
            setMesh(m_session.shown()->outcome.solid.mesh);
    });
    showUnits();
}

void Stage::addViewActions() {
    addAction(theme::icon(u"fit"_s), tr("&Fit"), Qt::CTRL | Qt::Key_0, this, &Viewport::fit);
    for (int view = 0; const QString& text : {tr("&Home View"), tr("&Top"), tr("Fr&ont"), tr("&Right"),
                                              tr("&Bottom"), tr("B&ack"), tr("&Left")}) {
        QAction* action = addAction(text, Qt::CTRL | Qt::Key(Qt::Key_1 + view), this, [this, view] {
            lookFrom(view == 1 || view == 4 ? Vec3{0, 0, view == 1 ? 1.0 : -1.0}
                                            : standardView(view).towardEye());
        });
        action->setIcon(view == 0 ? theme::icon(u"solid"_s) : QIcon());
        action->setData(view++ >= viewsInStrip);
    }
    QAction* grid =
        addAction(theme::icon(u"grid"_s), tr("&Grid"), Qt::CTRL | Qt::Key_G, this, &Viewport::setGridVisible);
    grid->setCheckable(true);
    grid->setChecked(true);
    addToggle(u"section"_s, tr("&Section"), Qt::CTRL | Qt::Key_T, m_section);
    // Only the part itself can be measured, so measuring and a preview end each other.
    QAction* measure = addToggle(u"measure"_s, tr("&Measure"), Qt::CTRL | Qt::Key_M, m_measure);
    connect(measure, &QAction::toggled, this, [this](bool measures) {
        if (measures)
            m_session.preview(nullptr);
        chooseTool();
    });
    connect(&m_session, &Session::previewChanged, measure,
            [this, measure] { measure->setChecked(measure->isChecked() && !m_session.previewed()); });
}

QAction* Stage::addToggle(const QString& name, const QString& text, const QKeySequence& keys,
                          QWidget* panel) {
    QAction* action = addAction(theme::icon(name), text, keys);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setEnabled(false);
    panel->hide();
    connect(action, &QAction::toggled, panel, &QWidget::setVisible);
    connect(&m_session, &Session::attempted, action, [this, action] {
        action->setChecked(action->isChecked() && m_session.shown());
        action->setEnabled(m_session.shown());
    });
    return action;
}

void Stage::makeStrip() {
    m_strip->setObjectName(u"viewStrip"_s);
    auto* row = new QHBoxLayout(m_strip);
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    for (QAction* action : actions()) {
        if (action->data().toBool())
            continue;
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        button->setMinimumHeight(28);
        action->setIconText(phrases::plain(action->text()));
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        row->addWidget(button);
    }
}

void Stage::chooseTool() {
    const Tool tool = m_session.previewed()   ? Tool::None
                      : m_measure->isHidden() ? Tool::Loops
                                              : Tool::Measure;
    if (tool != Tool::Loops)
        emit toolTaken();
    setTool(tool);
}

void Stage::showPreview() {
    const Attempt* previewed = m_session.previewed();
    const Attempt* seen = previewed ? previewed : m_session.shown();
    setMesh(seen ? seen->outcome.solid.mesh : Mesh());
    m_banner->setVisible(previewed);
    if (previewed)
        m_banner->setText(tr("Preview of another step: %1. Esc ends it.")
                              .arg(fontMetrics().elidedText(previewed->name, Qt::ElideRight, 240)));
    chooseTool();
    arrange();
}

void Stage::showUnits() {
    setGridUnit(phrases::units().millimetres());
    m_measure->refresh();
    m_section->refresh();
}

void Stage::arrange() {
    m_strip->adjustSize();
    m_strip->move((width() - m_strip->width()) / 2, height() - m_strip->height() - margin);
    m_banner->adjustSize();
    m_banner->move((width() - m_banner->width()) / 2, m_strip->y() - m_banner->height() - margin);
    findChild<ViewCube*>()->setVisible(m_welcome->isHidden());
    if (m_welcome->isHidden())
        return;
    m_welcome->fitInto({width() - 2 * margin, m_strip->y() - 2 * margin});
    m_welcome->move((width() - m_welcome->width()) / 2,
                    std::max(8, (m_strip->y() - m_welcome->height()) / 2));
}

void Stage::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    arrange();
}

} // namespace tessera
