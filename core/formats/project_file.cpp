#include "formats/project_file.h"

#include "part/part_json.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tessera {
namespace {

constexpr int formatVersion = 1;
constexpr const char* formatName = "tessera-project";
constexpr int mostValuesOnALine = 14;
const Json::json_pointer importedBytes("/features/0/operation/import/bytes");

bool isSmall(const Json& json, int& room) {
    if (--room < 0)
        return false;
    return json.is_primitive() ||
           std::ranges::all_of(json, [&](const Json& item) { return isSmall(item, room); });
}

/// Indented, but with small values, such as a point or a line, on one line.
void print(const Json& json, int depth, QByteArray& text) {
    if (int room = mostValuesOnALine; isSmall(json, room)) {
        text += dumpJson(json);
        return;
    }
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(item == json.begin() ? "\n" : ",\n").append(depth + 1, ' ');
        if (json.is_object())
            text += dumpJson(item.key()) + ": ";
        print(*item, depth + 1, text);
    }
    text.append('\n').append(depth, ' ').append(json.is_object() ? '}' : ']');
}

/// Formulas and names go into written programs, so they must be nothing but arithmetic.
void settle(Json& json, const std::vector<Parameter>& parameters) {
    if (json.contains("formula")) {
        const double value = evaluate(json.at("formula"), parameters);
        if (!(std::abs(value - json.at("value").get<double>()) <= 1e-9 * (1 + std::abs(value))))
            json["value"] = value;
    }
    for (const char* list : {"features", "faces", "loops", "curves", "sections", "path"})
        if (json.contains(list) && json.at(list).empty())
            throw Error(tr("A list of “%1” is empty.").arg(QLatin1StringView(list)));
    if (json.is_structured())
        for (Json& item : json)
            settle(item, parameters);
}

} // namespace

bool isProjectPath(const QString& path) {
    return extensionOf(path) == u"tessera";
}

Json readProjectJson(const QString& path) {
    const QString text = readText(path);
    Json json;
    readingProject(path, [&] { json = parseJson(text); });
    if (field(json, "/format") != formatName || integerField(json, "/version") < 1)
        throw Error(tr("%1 is not a Tessera project.").arg(path));
    if (json.at("version") > formatVersion)
        throw Error(tr("A newer Tessera wrote %1. Update Tessera to open it.").arg(path));
    return json;
}

void writeProjectJson(const QString& path, const Json& content) {
    try {
        if (QFileInfo(path).size() > 0)
            readProjectJson(path);
    } catch (const Error& error) {
        throw Error(tr("%1 It is left as it is: choose another name.").arg(error.message()));
    }
    Json json{{"format", formatName}, {"version", formatVersion}};
    json.update(content);
    QByteArray text;
    print(json, 0, text);
    writeFile(path, text.append('\n'));
}

ImportedFiles::ImportedFiles(const Json& project) {
    for (const Json& file : project.at("files"))
        m_files.push_back(QByteArray::fromBase64(QByteArray::fromStdString(file.get<std::string>())));
}

Json ImportedFiles::store(Part part) {
    if (!part.base<Import>())
        return tessera::toJson(part);
    const QByteArray bytes = std::exchange(std::get<Import>(part.features.front().operation).bytes, {});
    const auto place =
        std::ranges::find_if(
            m_files, [&](const QByteArray& file) { return file.isSharedWith(bytes) || file == bytes; }) -
        m_files.begin();
    if (place == std::ssize(m_files))
        m_files.push_back(bytes);
    Json json = tessera::toJson(part);
    json[importedBytes] = place;
    return json;
}

Part ImportedFiles::restore(Json json) const {
    static const QRegularExpression identifier(
        uR"(\A(?!(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|)"
        uR"(import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield|None|True|False|cq|result)\z))"
        uR"([\p{L}_][\p{L}\d_]*\z)"_s);
    std::vector<Parameter> parameters;
    for (const Json& parameter : json.at("parameters")) {
        parameters.push_back({parameter.at("name"), parameter.at("value")});
        if (!parameters.back().name.contains(identifier))
            throw Error(tr("“%1” cannot be a parameter's name.").arg(parameters.back().name.left(40)));
    }
    settle(json, parameters);
    if (!json.contains(importedBytes))
        return partFromJson(json);
    const size_t place = std::exchange(json[importedBytes], QByteArray());
    if (place >= m_files.size())
        throw Error(tr("An imported solid is missing."));
    Part part = partFromJson(json);
    std::get<Import>(part.features.front().operation).bytes = m_files[place];
    return part;
}

Json ImportedFiles::toJson() const {
    Json json = Json::array();
    for (const QByteArray& file : m_files)
        json.push_back(file.toBase64().toStdString());
    return json;
}

void readingProject(const QString& name, const std::function<void()>& read) {
    const auto damaged = [&](const QString& reason) {
        return Error(tr("The project %1 is damaged. %2").arg(name, reason));
    };
    try {
        read();
    } catch (const Json::exception& error) {
        throw damaged(describe(error) + u'.');
    } catch (const Error& error) {
        throw damaged(error.message());
    }
}

Part currentPartOf(const Json& project, const QString& name) {
    if (field(project, "/part").is_null())
        throw Error(tr("The project has no part yet."));
    Part part;
    readingProject(name, [&] { part = ImportedFiles(project).restore(project.at("part")); });
    return part;
}

} // namespace tessera
