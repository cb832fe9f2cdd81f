#include "window/project/history_list.h"

#include "window/session.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace tessera {
namespace {

QString titleOf(const Step& step) {
    const bool isFromText = step.source == Origin::Typing || step.source == Origin::Generating;
    return isFromText ? tr("%1: %2").arg(step.name, step.specification.left(1000).simplified().left(300))
                      : step.name;
}

QString iconOf(const Step& step) {
    return u"text solid script open parameter edit"_s.section(u' ', step.source, step.source);
}

} // namespace

HistoryList::HistoryList(Session& session)
    : m_session(session), m_list(new QTreeWidget), m_restore(new QPushButton(tr("Restore"))),
      m_compare(new QPushButton(tr("Use as Reference"))) {
    m_list->setObjectName(u"history"_s);
    m_list->setAccessibleName(tr("History"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle); // Texts mostly differ at their ends.
    m_restore->setObjectName(u"restoreStep"_s);
    m_compare->setObjectName(u"compareWithStep"_s);
    auto* row = new QHBoxLayout;
    row->addWidget(m_restore);
    row->addWidget(m_compare);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addLayout(row);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const bool isOther = item && chosen().get() != &m_session.project().now();
        m_restore->setEnabled(isOther);
        m_session.preview(isOther ? chosen() : nullptr);
    });
    connect(m_restore, &QPushButton::clicked, this, [this] { m_session.restore(chosen()); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        m_session.setReference(std::make_shared<NamedPart>(chosen()->name, chosen()->draft.part));
    });
    connect(&session, &Session::attempted, this, &HistoryList::refresh);
    connect(&session, &Session::previewChanged, this, [this] {
        if (!m_session.previewed() && m_restore->isEnabled())
            QTimer::singleShot(0, this, &HistoryList::refresh);
    });
}

std::shared_ptr<const Step> HistoryList::chosen() const {
    const auto& steps = m_session.project().steps;
    return steps.at(steps.size() - 1 - size_t(m_list->currentIndex().row()));
}

void HistoryList::refresh() {
    if (!isVisible())
        return;
    const Project& project = m_session.project();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (size_t i = project.steps.size(); i-- > 0;) {
        const Step& step = *project.steps[i];
        auto* row = new QTreeWidgetItem(m_list, {titleOf(step)});
        row->setToolTip(0, u"<p>%1</p>"_s.arg(titleOf(step).toHtmlEscaped()));
        row->setIcon(
            0, theme::icon(iconOf(step), i > project.current ? theme::Role::Muted : theme::Role::Accent));
        QFont look = font();
        look.setBold(i == project.current);
        look.setItalic(i > project.current);
        row->setFont(0, look);
        if (i == project.current)
            m_list->setCurrentItem(row);
    }
    m_restore->setEnabled(false);
    m_compare->setEnabled(!project.steps.empty());
}

void HistoryList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryList::hideEvent(QHideEvent* /*event*/) {
    m_session.preview(nullptr);
}

} // namespace tessera
