#include "window/browser/run_model.h"

#include <QSet>

namespace tessera {
namespace {

RunModel::Row rowOf(const Result& result, std::optional<double> change) {
    // What has no figure is no failure of the engine, so it comes last.
    return {result,
            change,
            result.id(),
            result.arm(),
            QStringList{result.id(), result.text("/title"), result.text("/message")}.join(u' '),
            result.verdict(),
            result.number("/iou").value_or(2),
            result.number("/cd").value_or(-1),
            result.number("/true_size/iou").value_or(2)};
}

} // namespace

std::vector<RunModel::Row> RunModel::rowsOf(const Run& run, const Run* baseline) {
    QSet<QString> oldArms;
    for (const Result& result : baseline ? baseline->results() : std::vector<Result>())
        oldArms << result.arm();
    std::vector<Row> rows;
    for (const Result& result : run.results(true)) {
        // A baseline of one arm, such as another model, stands for every arm.
        const std::optional<Result> old =
            baseline ? baseline->find(oldArms.size() == 1 ? *oldArms.begin() : result.arm(), result.id())
                     : std::nullopt;
        const bool isPaired = old && old->number("/iou") && result.number("/iou");
        rows.push_back(rowOf(result, isPaired ? std::optional(*result.number("/iou") - *old->number("/iou"))
                                              : std::nullopt));
    }
    return rows;
}

void RunModel::setRows(std::vector<Row> rows) {
    m_rows = std::move(rows);
    setFilter(m_filter);
}

void RunModel::setFilter(const Filter& filter) {
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (size_t i = 0; i < m_rows.size(); ++i)
        if (const Row& row = m_rows[i]; (filter.arm.isEmpty() || row.arm == filter.arm) &&
                                        (!filter.passes || filter.passes(row)) &&
                                        row.words.contains(filter.words.trimmed(), Qt::CaseInsensitive))
            m_shown.push_back(i);
    std::ranges::stable_sort(m_shown, {}, [this](size_t i) {
        const Row& row = m_rows[i];
        const std::array keys{row.iou, row.iou > 1 ? 0 : -row.iou, -row.cd, row.trueSizeIou,
                              0.0,     row.change.value_or(2)};
        return std::pair(keys[m_filter.order], QStringView(row.id));
    });
    endResetModel();
}

void RunModel::replace(const Result& result) {
    for (Row& row : m_rows)
        if (row.id == result.id() && row.arm == result.arm())
            row = rowOf(result, row.change && result.number("/iou")
                                    ? std::optional(*row.change + *result.number("/iou") - row.iou)
                                    : std::nullopt);
    emit dataChanged(index(0), index(rowCount() - 1));
}

QVariant RunModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole)
        return u"<p>%1</p>"_s.arg(at(index).result.text("/title").toHtmlEscaped());
    return role == Qt::DisplayRole ? u"%1, %2"_s.arg(at(index).id, nameOf(at(index).verdict)) : QVariant();
}

} // namespace tessera
