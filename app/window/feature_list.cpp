#include "window/feature_list.h"

#include "support/overloaded.h"
#include "window/command_list.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QHeaderView>

namespace tessera {
namespace {

using phrases::inUnits;
using phrases::number;

constexpr int featureRole = Qt::UserRole;
constexpr int loopRole = Qt::UserRole + 1;

struct Gist {
    QString icon;
    QString detail;
};

QString lengthOf(const Dim& dim) {
    return phrases::length(std::abs(dim.value()));
}

Gist summarise(const Operation& operation) {
    return std::visit(
        Overloaded{
            [](const Extrude& e) {
                return Gist{e.combine == Combine::Cut ? u"cut"_s : u"extrude"_s, lengthOf(e.to - e.from)};
            },
            [](const Revolve& r) { return Gist{u"revolve"_s, number(r.angle.value()) + u'°'}; },
            [](const Hole& h) {
                const QString reach = h.depth ? tr("%1 deep").arg(inUnits(h.depth->value())) : tr("through");
                return Gist{u"hole"_s, u"Ø%1 %2"_s.arg(inUnits(h.diameter.value()), reach)};
            },
            [](const Reshape&) { return Gist{u"edit"_s}; }, [](const Pattern&) { return Gist{u"grid"_s}; },
            [](const Fillet& f) { return Gist{u"fillet"_s, u'R' + inUnits(f.radius.value())}; },
            [](const Chamfer& c) { return Gist{u"chamfer"_s, lengthOf(c.distance)}; },
            [](const Shell& s) { return Gist{u"cut"_s, lengthOf(s.thickness)}; },
            [](const Script&) { return Gist{u"script"_s, u"CadQuery"_s}; },
            [](const auto&) { return Gist{u"solid"_s}; }},
        operation);
}

void markDoubt(QTreeWidgetItem& row, const learn::Confidence& confidence) {
    if (const QString doubt = doubtOf(confidence); !doubt.isEmpty()) {
        row.setIcon(0, theme::icon(u"warning"_s, theme::Role::Warning));
        row.setText(1, tr("%1% sure").arg(int(confidence.least() * 100)));
        row.setToolTip(0, doubt);
    }
}

} // namespace

FeatureList::FeatureList() {
    setAccessibleName(tr("Features"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(16);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setIconSize({18, 18});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0); // Only the rows in sight, of what may be thousands.

    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        emit featureChosen(item ? item->data(0, featureRole).toInt() : 0);
        if (item && item->parent())
            emit loopChosen(item->data(0, loopRole).toString(), false);
    });
    for (const auto signal : {&QTreeWidget::itemActivated, &QTreeWidget::itemClicked})
        connect(this, signal, this, [this](QTreeWidgetItem* item) {
            if (item->parent())
                emit loopChosen(item->data(0, loopRole).toString(), true);
        });
}

void FeatureList::pointAt(const QString& loop) {
    const QModelIndexList rows =
        model()->match(model()->index(0, 0), loopRole, loop, 1, Qt::MatchExactly | Qt::MatchRecursive);
    const QSignalBlocker quiet(this);
    if (!rows.isEmpty())
        setCurrentIndex(rows.front());
    else if (currentItem() && currentItem()->parent())
        setCurrentIndex({});
}

void FeatureList::present(const Outcome& outcome, const std::vector<Site>& sites) {
    const QSignalBlocker quiet(this);
    clear();
    const Part& part = outcome.draft.part;
    learn::Confidences weakest = learn::weakestOf(part, outcome.draft.confidences);
    std::map<Id, std::vector<const Site*>> sitesOfFeature;
    for (const Site& site : sites)
        sitesOfFeature[site.source.feature != 0 ? site.source.feature : part.features.front().id].push_back(
            &site);
    QList<QTreeWidgetItem*>
        rows; // They go in at once, since the view reacts to each change of a row that it has.
    for (const Feature& feature : part.features) {
        const Gist summary = summarise(feature.operation);
        const bool isFaulty = feature.id == outcome.faultyFeature;
        auto* row = rows.emplace_back(new QTreeWidgetItem({feature.name, summary.detail}));
        row->setIcon(0, isFaulty ? theme::icon(u"error"_s, theme::Role::Bad)
                                 : theme::icon(summary.icon, theme::Role::Accent));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setData(0, featureRole, feature.id);
        for (const Site* each : sitesOfFeature[feature.id]) {
            const Site& site = *each;
            // A cut that is meant to go through is far longer than the part.
            if (const auto* cut = std::get_if<Extrude>(&feature.operation);
                cut && cut->combine == Combine::Cut && row->childCount() == 0 && site.prism.through)
                row->setText(1, tr("through"));
            auto* loop =
                new QTreeWidgetItem(row, {phrases::sentence(phrases::localised(site.caption)), site.kind()});
            loop->setIcon(
                0, theme::icon(u"loop"_s, site.obstacle.isEmpty() ? theme::Role::Text : theme::Role::Muted));
            loop->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            loop->setData(0, loopRole, site.id);
            loop->setToolTip(0,
                             u"<p>%1</p>"_s.arg(
                                 u"%1: %2. %3"_s.arg(site.id, site.caption, site.obstacle).toHtmlEscaped()));
            markDoubt(*loop, weakest[site.source.loop]);
        }
        if (!isFaulty)
            markDoubt(*row, weakest[feature.id]);
    }
    addTopLevelItems(rows);
    if (part.isOpaque())
        expandAll();
}

} // namespace tessera
