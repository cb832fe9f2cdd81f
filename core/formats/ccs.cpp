#include "formats/ccs.h"

#include "formats/deepcad.h"

#include <QRegularExpression>

namespace tessera {
namespace {

using enum CcsRow::Column;

const QStringList commandNames{u"Line"_s, u"Arc"_s, u"Circle"_s, u"EOS"_s, u"SOL"_s, u"Extrude"_s};
const QStringList keys = u"x y α f r θ φ γ px py pz s e1 e2 b u"_s.split(u' ');

const QStringList extents{u"OneSideFeatureExtentType"_s, u"SymmetricFeatureExtentType"_s,
                          u"TwoSidesFeatureExtentType"_s};

/// Empty where the values are numbers.
QStringList namesFor(CcsRow::Column column) {
    return column == Boolean ? operationNames() : column == Extent ? extents : QStringList();
}

void requireInRange(const CcsRow& row) {
    for (const CcsRow::Column column : columnsOf(row.command)) {
        const int most = column == Anticlockwise ? 1
                         : column >= Boolean     ? int(namesFor(column).size()) - 1
                                                 : 255;
        if (row.cells[column] < 0 || row.cells[column] > most)
            throw Error(
                tr("%1 is %2, but runs from 0 to %3.").arg(keys[column]).arg(row.cells[column]).arg(most));
    }
}

CcsRow readRow(const QString& name, const QString& arguments) {
    const qsizetype command = commandNames.indexOf(name, 0, Qt::CaseInsensitive);
    if (command < 0)
        throw Error(tr("There is no command <%1>.").arg(name.left(40)));
    static const QRegularExpression spaceAtEquals(uR"(\s*=\s*)"_s);
    static const QRegularExpression separator(uR"([\s,;:]+)"_s);
    QHash<QString, QString> given;
    for (const QString& pair : arguments.toLower()
                                   .replace(u'ϕ', u'φ')
                                   .replace(spaceAtEquals, u"="_s)
                                   .split(separator, Qt::SkipEmptyParts)) {
        if (given.contains(pair.section(u'=', 0, 0)))
            throw Error(tr("“%1” is given twice.").arg(pair.section(u'=', 0, 0)));
        given[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    }
    CcsRow row{CcsRow::Command(command)};
    for (const CcsRow::Column column : columnsOf(row.command)) {
        const QString value = given.take(keys[column]);
        const QStringList names = namesFor(column);
        bool isNumber = false;
        row.cells[column] =
            names.isEmpty() ? value.toInt(&isNumber) : int(names.indexOf(value, 0, Qt::CaseInsensitive));
        if (names.isEmpty() ? !isNumber : row.cells[column] < 0)
            throw Error(
                tr("<%1> needs %2 as %3.")
                    .arg(nameOf(row.command), keys[column],
                         names.isEmpty() ? tr("a whole number") : tr("one of %1").arg(names.join(u", "_s))));
    }
    if (!given.isEmpty())
        throw Error(
            tr("<%1> takes no “%2”.").arg(nameOf(row.command), std::ranges::min(given.keys()).left(40)));
    requireInRange(row);
    return row;
}

} // namespace

std::span<const CcsRow::Column> columnsOf(CcsRow::Command command) {
    static const std::array<std::vector<CcsRow::Column>, CcsRow::Commands> columns{
        {{X, Y},
         {X, Y, CcsRow::Sweep, Anticlockwise},
         {X, Y, Radius},
         {},
         {},
         {Theta, Phi, Gamma, Px, Py, Pz, Size, One, Two, Boolean, Extent}}};
    return columns[command];
}

QString nameOf(CcsRow::Command command) {
    return commandNames[command];
}

void requireWellFormed(const Ccs& ccs) {
    CcsRow::Command last = CcsRow::Extrusion;
    for (size_t i = 0; const CcsRow& row : ccs) {
        const bool fits = row.command == CcsRow::StartLoop   ? last != CcsRow::StartLoop
                          : row.command == CcsRow::Extrusion ? last <= CcsRow::ToCircle
                          : row.command == CcsRow::ToCircle
                              ? last == CcsRow::StartLoop
                              : last == CcsRow::StartLoop || last <= CcsRow::ToArc;
        if (++i; !fits)
            throw Error(tr("Command %1 is <%2>, which cannot come %3.")
                            .arg(QString::number(i), nameOf(row.command),
                                 i == 1 ? tr("first") : tr("after <%1>").arg(nameOf(last))));
        requireInRange(row);
        last = row.command;
    }
    if (ccs.empty() || last != CcsRow::Extrusion)
        throw Error(tr("The command sequence does not end with an <Extrude>."));
}

Ccs readCcs(const QString& text) {
    static const QRegularExpression command(uR"(<([^<>\n]*)(>?)([^<]*))"_s);
    if (const QString lead = text.left(text.indexOf(u'<')).simplified(); !lead.isEmpty())
        throw Error(
            tr("A command sequence starts with <SOL>, and this starts with “%1”.").arg(lead.left(40)));
    Ccs ccs;
    for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
        try {
            if (match.capturedLength(2) == 0)
                throw Error(tr("A “<” is not closed."));
            const CcsRow row = readRow(match.captured(1).trimmed(), match.captured(3));
            if (!ccs.empty() && ccs.back().command == CcsRow::End && row.command != CcsRow::End)
                throw Error(tr("A command follows <EOS>."));
            ccs.push_back(row);
        } catch (const Error& error) {
            throw Error(tr("Line %1: %2")
                            .arg(QString::number(text.left(match.capturedStart()).count(u'\n') + 1),
                                 error.message()));
        }
    }
    if (std::erase(ccs, CcsRow()) == 0)
        throw Error(tr("The command sequence has no <EOS>, so it may be cut short."));
    requireWellFormed(ccs);
    return ccs;
}

QStringList tokensOf(const CcsRow& row) {
    QStringList tokens{u'<' + nameOf(row.command) + u'>'};
    for (const CcsRow::Column column : columnsOf(row.command))
        tokens << keys[column] + u'=' +
                      namesFor(column).value(row.cells[column], QString::number(row.cells[column]));
    return tokens;
}

QString lineOf(const CcsRow& row) {
    const QStringList tokens = tokensOf(row);
    return tokens.size() == 1 ? tokens.front() : tokens.front() + u": "_s + tokens.mid(1).join(u", "_s);
}

QString writeCcs(const Ccs& ccs) {
    QString text;
    for (const CcsRow& row : ccs)
        text += lineOf(row) + u'\n';
    return text + lineOf({}) + u'\n';
}

} // namespace tessera
