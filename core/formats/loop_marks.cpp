#include "formats/loop_marks.h"

#include "support/error.h"

#include <QRegularExpression>

namespace tessera {
namespace {

constexpr QByteArrayView mark = "Tessera loop v1 ";
constexpr QStringView entryPattern = u"([A-Z][0-9.]{1,30})(@[0-9a-f]{12})";

} // namespace

QByteArray withLoopIds(QByteArray file, Program::Format format, const LoopIds& ids) {
    // A project may hold any text here, which must not leave its comment.
    static const QRegularExpression wellFormed(uR"(\A%1\z)"_s.arg(entryPattern));
    const bool isStep = format == Program::Step;
    const LoopIds known = loopIdsIn(file);
    QByteArray lines;
    for (const auto& [key, id] : ids)
        if (QString(id + key).contains(wellFormed) && !(known.contains(key) && known.at(key) == id))
            lines += QByteArray(isStep ? "/* " : "# ") + mark.toByteArray() + id.toLatin1() + key.toLatin1() +
                     (isStep ? " */\n" : "\n");
    if (lines.isEmpty())
        return file;
    return isStep ? file.insert(file.lastIndexOf("ENDSEC;"), lines) : file.append('\n' + lines);
}

LoopIds loopIdsIn(const QByteArray& file) {
    static const QRegularExpression entry(uR"(^%1\b)"_s.arg(entryPattern));
    LoopIds ids;
    for (qsizetype at = file.indexOf(mark); at >= 0; at = file.indexOf(mark, at + 1))
        if (const auto match = entry.match(QString::fromLatin1(file.mid(at + mark.size(), 64)));
            match.hasMatch())
            ids[match.captured(2)] = match.captured(1);
    return ids;
}

} // namespace tessera
