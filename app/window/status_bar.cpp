#include "window/status_bar.h"

#include "window/phrases.h"
#include "window/session.h"
#include "window/theme.h"

#include <QLabel>
#include <QToolButton>

namespace tessera {

StatusBar::StatusBar(const Session& session, QAction* modelSettings)
    : m_session(session), m_size(theme::label({})), m_grid(theme::label({})), m_model(new QToolButton) {
    m_size->setObjectName(u"size"_s);
    m_model->setIcon(theme::icon(u"model"_s, theme::Role::Muted));
    m_model->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_model->setToolTip(tr("Model settings"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_size, m_grid, m_model})
        addPermanentWidget(widget);
    setSizeGripEnabled(false);

    connect(m_model, &QToolButton::clicked, modelSettings, &QAction::trigger);
    for (const auto signal : {&Session::settingsChanged, &Session::attempted})
        connect(&session, signal, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::showGrid(double millimetres) {
    m_grid->setText(tr("Grid %1").arg(phrases::length(millimetres)));
}

void StatusBar::refresh() {
    const std::optional<Provider>& provider = m_session.settings().provider;
    m_model->setText(provider
                         ? phrases::literal(fontMetrics().elidedText(provider->model, Qt::ElideMiddle, 260))
                         : tr("Offline"));
    m_size->setText(m_session.shown() ? phrases::sizeOf(m_session.shown()->outcome.solid) : QString());
}

} // namespace tessera
