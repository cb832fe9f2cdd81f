#pragma once

#include <QStringList>
#include <vector>

namespace tessera {

struct CsvTable {
    struct Row {
        int line = 0;
        QStringList cells;
    };
    QStringList columns; ///< Trimmed and in lower case.
    std::vector<Row> rows;

    /// Empty where the column or the cell is missing.
    QString cell(const Row& row, const QString& column) const {
        return row.cells.value(columns.indexOf(column));
    }
};

/// Reads CSV whose header is the first row that names `keyColumn`, split at commas, semicolons, tabs or bars
/// as that row is. Empty rows are skipped.
CsvTable parseCsv(const QString& text, const QString& keyColumn);

} // namespace tessera
