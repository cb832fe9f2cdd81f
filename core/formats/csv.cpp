#include "formats/csv.h"

#include "support/error.h"

#include <QRegularExpression>

namespace tessera {
namespace {

std::vector<CsvTable::Row> splitRows(QStringView text, QChar separator, int line) {
    std::vector<CsvTable::Row> rows;
    CsvTable::Row row{line, {}};
    QString cell;
    bool quoted = false;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : QChar(u'\n');
        line += int(c == u'\n');
        if (quoted) {
            if (c != u'"')
                cell += c;
            else if (i + 1 < text.size() && text[i + 1] == u'"')
                cell += text[++i];
            else if (const QStringView rest =
                         text.mid(i + 1, 40).left(text.mid(i + 1, 40).indexOf(separator));
                     rest.left(rest.indexOf(u'\n')).trimmed().isEmpty())
                quoted = false;
            else
                break;
        } else if (c == u'"' && cell.trimmed().isEmpty()) {
            quoted = true;
        } else if (c == separator || c == u'\n') {
            row.cells << std::exchange(cell, {}).trimmed();
            if (c == separator)
                continue;
            if (row.cells.count(QString()) < row.cells.size())
                rows.push_back(row);
            row = {line, {}};
        } else {
            cell += c;
        }
    }
    if (quoted)
        throw Error(tr("The quotation mark in the row at line %1 is never closed.").arg(row.line));
    return rows;
}

} // namespace

CsvTable parseCsv(const QString& text, const QString& keyColumn) {
    const QRegularExpression headerPattern(
        uR"(^(?|[ "]*%1[ "]*([,;\t|])|.*?([,;\t|])[ "]*%1[ "]*(?:\1|$)))"_s.arg(keyColumn),
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch header = headerPattern.match(text);
    if (!header.hasMatch())
        throw Error(tr("No header row has a column “%1”.").arg(keyColumn));

    const qsizetype start = header.capturedStart();
    CsvTable table;
    table.rows = splitRows(QStringView(text).mid(start), header.captured(1).front(),
                           1 + static_cast<int>(QStringView(text).left(start).count(u'\n')));
    for (const QString& name : table.rows.front().cells)
        table.columns << name.toLower();
    table.rows.erase(table.rows.begin());
    for (const CsvTable::Row& row : table.rows)
        if (!row.cells.mid(table.columns.size()).join(QString()).isEmpty())
            throw Error(tr("The row at line %1 has more cells than the header. Put text that holds a “%2” in "
                           "quotation marks.")
                            .arg(row.line)
                            .arg(header.captured(1)));
    return table;
}

} // namespace tessera
