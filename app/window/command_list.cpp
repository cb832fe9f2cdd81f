#include "window/command_list.h"

#include "learn/refinement.h"
#include "metrics/sequences.h"
#include "window/theme.h"

#include <QHeaderView>

namespace tessera {
namespace {

using theme::Role;

QString percent(double share) {
    return tr("%1%").arg(int(share * 100));
}

QStringList linesOf(const Ccs& rows) {
    QStringList lines;
    std::ranges::transform(rows, std::back_inserter(lines), lineOf);
    return lines;
}

/// Only the arguments that differ, as in "<Circle>: r 12 → 15".
QString differenceOf(const CcsRow& before, const CcsRow& after) {
    const QStringList old = tokensOf(before);
    const QStringList now = tokensOf(after);
    QStringList changes;
    for (qsizetype i = 1; i < old.size(); ++i)
        if (old[i] != now[i])
            changes << u"%1 → %2"_s.arg(QString(old[i]).replace(u'=', u' '), now[i].section(u'=', 1));
    return old.front() + u": "_s +
           changes.join(u", "_s).remove(u"FeatureOperation"_s).remove(u"FeatureExtentType"_s);
}

} // namespace

QString doubtOf(const learn::Confidence& confidence) {
    if (confidence.least() >= learn::trusted)
        return {};
    const auto weakest =
        std::ranges::find(confidence.arguments, confidence.least(), &std::pair<QString, double>::second);
    return weakest == confidence.arguments.end()
               ? tr("TCADGen is %1 sure of this command.").arg(percent(confidence.command))
               : tr("TCADGen is %1 sure of its %2.").arg(percent(weakest->second), weakest->first);
}

CommandList::CommandList() {
    setObjectName(u"commands"_s);
    setAccessibleName(tr("Commands"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

QString CommandList::present(const Draft& draft) {
    clear();
    return draft.refinement            ? showChanges(*draft.refinement)
           : draft.confidences.empty() ? QString()
                                       : showConfidences(draft);
}

QTreeWidgetItem* CommandList::addRow(const QString& text, const QString& detail, const QString& tip) {
    auto* row = new QTreeWidgetItem(this, {text, detail});
    row->setToolTip(0, u"<p>%1</p>"_s.arg(tip.toHtmlEscaped()));
    row->setForeground(1, theme::colour(Role::Muted));
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

QString CommandList::showConfidences(const Draft& draft) {
    Ccs rows;
    try {
        rows = learn::codingOf(draft.part).rows;
    } catch (const Error&) {
        return {}; // The user has since added what commands cannot hold.
    }
    int doubtful = 0;
    for (const CcsRow& command : rows) {
        const auto found = draft.confidences.find(command.source);
        const bool isDrafted = found != draft.confidences.end();
        const QString doubt = isDrafted ? doubtOf(found->second) : QString();
        QTreeWidgetItem* row =
            addRow(lineOf(command), isDrafted ? percent(found->second.least()) : tr("yours"),
                   doubt.isEmpty() ? lineOf(command) : doubt);
        row->setIcon(0, doubt.isEmpty() ? theme::icon(u"ok"_s, Role::Muted)
                                        : theme::icon(u"warning"_s, Role::Warning));
        doubtful += int(!doubt.isEmpty());
    }
    return tr("Doubtful commands: %1 of %2").arg(doubtful).arg(rows.size());
}

QString CommandList::showChanges(const Refinement& refinement) {
    const Ccs& before = refinement.draft;
    const Ccs& after = refinement.answer;
    std::vector<std::pair<int, int>> kept = commonSubsequence(linesOf(before), linesOf(after));
    kept.emplace_back(before.size(), after.size());
    int changes = 0;
    const auto mark = [&](const QString& text, const QString& word, Role role) {
        QTreeWidgetItem* row = addRow(text, word, text);
        for (const int column : {0, 1})
            row->setForeground(column, theme::colour(role));
        ++changes;
    };
    for (int i = 0, j = 0; const auto [old, now] : kept) {
        while (i < old || j < now) {
            if (i < old && j < now && before[i].command == after[j].command)
                mark(differenceOf(before[i++], after[j++]), tr("changed"), Role::Accent);
            else if (old - i > now - j)
                mark(lineOf(before[i++]), tr("removed"), Role::Bad);
            else
                mark(lineOf(after[j++]), tr("added"), Role::Good);
        }
        if (now < std::ssize(after))
            addRow(lineOf(after[now]), {}, lineOf(after[now]));
        ++i;
        ++j;
    }
    return changes == 0         ? tr("The model changed nothing")
           : refinement.isTaken ? tr("Changed by the model: %1").arg(changes)
                                : tr("Its changes were turned down");
}

} // namespace tessera
