#pragma once

#include "bench/run.h"

#include <QAbstractListModel>

namespace tessera {

/// The results of a run that pass a filter, in an order.
class RunModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum Order { WorstFirst, BestFirst, ByDistance, ByTrueSize, ById, ByChange };

    struct Row {
        Result result;
        std::optional<double> change; ///< Of its IoU since the baseline, where that has the case too.
        // What sorting and filtering read.
        QString id;
        QString arm;
        QString words;
        Verdict verdict = Verdict::Right;
        double iou = 0;
        double cd = 0;
        double trueSizeIou = 0;
    };
    struct Filter {
        QString words;
        QString arm;
        std::function<bool(const Row&)> passes;
        Order order = WorstFirst;
    };

    /// Slow for a large run, and fit for any thread.
    static std::vector<Row> rowsOf(const Run& run, const Run* baseline);

    void setRows(std::vector<Row> rows);
    void setFilter(const Filter& filter);
    /// Keeps its place, so that a case which was mended stays in view.
    void replace(const Result& result);

    const std::vector<Row>& rows() const { return m_rows; }
    const Row& at(const QModelIndex& index) const { return m_rows[m_shown[index.row()]]; }
    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Row> m_rows;
    std::vector<size_t> m_shown;
    Filter m_filter;
};

} // namespace tessera
