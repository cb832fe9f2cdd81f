#include "window/requirement_list.h"

#include "window/phrases.h"
#include "window/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace tessera {
namespace {

using theme::Role;

constexpr size_t mostRows = 500;

struct Badge {
    QString icon;
    Role role;
    QString word;
};

Badge lookOf(Requirement::State state) {
    return std::array{Badge{u"error"_s, Role::Bad, tr("Unmet")}, Badge{u"edit"_s, Role::Muted, tr("Changed")},
                      Badge{u"solid"_s, Role::Muted, tr("Not checked")},
                      Badge{u"ok"_s, Role::Good, tr("Met")}}[state];
}

} // namespace

RequirementList::RequirementList(const Session& session) {
    setObjectName(u"requirements"_s);
    setAccessibleName(tr("Requirements"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0);
    setUniformRowHeights(true);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        emit chosen(selectedItems().isEmpty()
                        ? Requirement()
                        : m_requirements[size_t(indexOfTopLevelItem(selectedItems().front()))]);
    });
    connect(&session, &Session::attempted, this, [this, &session] {
        present(session.shown() ? session.shown()->outcome.requirements : std::vector<Requirement>());
    });
}

void RequirementList::present(const std::vector<Requirement>& requirements) {
    clear();
    m_requirements = requirements;
    QList<QTreeWidgetItem*> rows;
    for (const Requirement& requirement : m_requirements | std::views::take(mostRows)) {
        const Badge look = lookOf(requirement.state);
        auto* row = rows.emplace_back(new QTreeWidgetItem({phrases::localised(requirement.text), look.word}));
        row->setIcon(0, theme::icon(look.icon, look.role));
        row->setToolTip(0, u"<p>%1</p>"_s.arg(phrases::localised(requirement.sentence()).toHtmlEscaped()));
        row->setForeground(1, theme::colour(Role::Muted));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    addTopLevelItems(rows);
}

void RequirementList::hideEvent(QHideEvent* event) {
    clearSelection();
    QTreeWidget::hideEvent(event);
}

void RequirementList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!m_requirements.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::colour(Role::Muted));
    painter.drawText(viewport()->rect().adjusted(0, 10, 0, 0), Qt::TextWordWrap,
                     tr("A part that comes from a specification is measured against it here."));
}

} // namespace tessera
