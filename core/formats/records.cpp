#include "formats/records.h"

#include "support/files.h"

namespace tessera {

Record::Record(const QString& text, int line, const QDir& folder) : m_line(line), m_folder(folder) {
    try {
        m_json = parseJson(text);
        if (!m_json.is_object())
            m_problem = tr("This is not a JSON object.");
    } catch (const Error& error) {
        m_problem =
            tr("Line %1 must be one whole JSON object. %2").arg(QString::number(line), error.message());
    }
}

QString Record::id() const {
    const Json& id = field(m_json, "/id");
    if (id.is_number())
        return QString::fromUtf8(dumpJson(id));
    const QString text = textField(m_json, "/id");
    return text.isEmpty() ? u"line-%1"_s.arg(m_line) : text;
}

QString Record::filePath() const {
    const QString file = textField(m_json, "/file");
    return file.isEmpty() ? file : m_folder.filePath(file);
}

void Record::requireObject() const {
    if (!m_problem.isEmpty())
        throw Error(m_problem);
}

QString Record::spec() const {
    requireObject();
    if (!field(m_json, "/spec").is_string())
        throw Error(tr("The record has no “spec” text."));
    return textField(m_json, "/spec");
}

Program Record::program() const {
    requireObject();
    if (const QString file = filePath(); !file.isEmpty())
        return readProgram(file);
    for (const auto& [key, format] : {std::pair("/minimal_json", Program::Text2Cad),
                                      {"/cad_json", Program::DeepCad},
                                      {"/flexcad", Program::FlexCad},
                                      {"/cadquery", Program::CadQuery},
                                      {"/ccs", Program::Commands}}) {
        const Json& value = field(m_json, key);
        if (!value.is_null() && value != Json(""))
            return {format, value.is_string() ? value.get<QString>().toUtf8() : dumpJson(value)};
    }
    throw Error(tr("The record has no “file”, “minimal_json”, “cad_json”, “flexcad”, “cadquery” or “ccs”."));
}

void forEachRecord(const QString& path, const std::function<void(Record)>& use) {
    const QDir folder = QFileInfo(path).dir();
    forEachLine(path, [&](const QString& line, int number) {
        if (!QStringView(line).trimmed().isEmpty())
            use(Record(line, number, folder));
    });
}

std::vector<Record> readRecords(const QString& path) {
    std::vector<Record> records;
    forEachRecord(path, [&](Record record) { records.push_back(std::move(record)); });
    return records;
}

} // namespace tessera
