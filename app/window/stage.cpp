#include "window/stage.h"

#include "window/session.h"
#include "window/theme.h"
#include "window/welcome.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace tessera {

Stage::Stage(const Session& session) : m_welcome(new Welcome(this)), m_strip(new QFrame(this)) {
    m_strip->setObjectName(u"viewStrip"_s);
    addViewActions();
    auto* row = new QHBoxLayout(m_strip);
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    for (QAction* action : actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        button->setMinimumHeight(28);
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
        row->addWidget(button);
    }

    connect(m_welcome, &Welcome::chosen, this, &Stage::exampleChosen);
    connect(&session, &Session::attempted, this, [this, &session] {
        m_welcome->setVisible(!session.shown() && session.specification().isEmpty());
        if (session.shown() && session.shown() == session.latest())
            setMesh(session.shown()->outcome.solid.mesh);
    });
}

void Stage::addViewActions() {
    addAction(theme::icon(u"fit"_s), tr("&Fit"), Qt::CTRL | Qt::Key_0, this, &Viewport::fit);
    addAction(theme::icon(u"solid"_s), tr("&Home View"), Qt::CTRL | Qt::Key_1, this,
              [this] { lookFrom(Orbit().towardEye()); });
    addAction(tr("&Top"), Qt::CTRL | Qt::Key_2, this, [this] { lookFrom({0, 0, 1}); });
    addAction(tr("Fr&ont"), Qt::CTRL | Qt::Key_3, this, [this] { lookFrom({0, -1, 0}); });
    addAction(tr("&Right"), Qt::CTRL | Qt::Key_4, this, [this] { lookFrom({1, 0, 0}); });
    QAction* grid =
        addAction(theme::icon(u"grid"_s), tr("&Grid"), Qt::CTRL | Qt::Key_G, this, &Viewport::setGridVisible);
    grid->setCheckable(true);
    grid->setChecked(true);
}

void Stage::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    m_strip->adjustSize();
    m_strip->move((width() - m_strip->width()) / 2, height() - m_strip->height() - 12);
    m_welcome->adjustSize();
    m_welcome->move((width() - m_welcome->width()) / 2,
                    std::max(8, (m_strip->y() - m_welcome->height()) / 2));
}

} // namespace tessera
