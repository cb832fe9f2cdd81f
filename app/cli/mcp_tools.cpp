#include "cli/mcp_tools.h"

#include "cli/commands.h"
#include "kernel/export.h"
#include "project/materials.h"
#include "support/files.h"

namespace tessera::cli {
namespace {

constexpr int renderSide = 768;

bool fits(const Json& value, const Json& schema) {
    const Json& type = schema.at("type");
    if (type == "array")
        return value.is_array() && value.size() >= schema.value("minItems", 0U) &&
               value.size() <= schema.value("maxItems", value.size()) &&
               std::ranges::all_of(value, [&](const Json& item) { return fits(item, schema.at("items")); });
    if (schema.contains("enum"))
        return std::ranges::count(schema.at("enum"), value) > 0;
    return type == value.type_name() && (!value.is_string() || !value.get<QString>().contains(QChar(0)));
}

void requireFit(const Json& given, const Json& schema) {
    for (const Json& name : schema.at("required"))
        if (!given.contains(name))
            throw Error(u"“%1” is missing."_s.arg(name.get<QString>()));
    for (const auto& [name, value] : given.items()) {
        const Json& known = schema.at("properties");
        if (!known.contains(name))
            throw Error(u"This tool takes no “%1”."_s.arg(QString::fromStdString(name)));
        if (!value.is_null() && !fits(value, known.at(name)))
            throw Error(u"“%1” must be %2."_s.arg(QString::fromStdString(name),
                                                  QString::fromUtf8(dumpJson(known.at(name)))));
    }
}

std::optional<Vec3> pointIn(const Json& given, const char* pointer) {
    const Json& point = field(given, pointer);
    return point.is_null() ? std::nullopt : std::optional(Vec3{point.at(0), point.at(1), point.at(2)});
}

} // namespace

McpTools::McpTools(const QString& folder)
    : m_folder(QFileInfo(folder).filesystemCanonicalFilePath()),
      m_catalogue(parseJson(readText(u":/mcp_tools.json"_s))) {
    if (!QFileInfo(folder).isDir())
        throw Error(tr("%1 is not a folder.").arg(folder));
    for (const Material& material : materials())
        m_catalogue["tools"].back()["inputSchema"]["properties"]["material"]["enum"].push_back(material.id);
    m_kernel.warmUp();
}

QString McpTools::instructions() const {
    return textField(m_catalogue, "/instructions").arg(QString::fromStdString(m_folder));
}

QString McpTools::confined(const Json& given, const char* name) const {
    const QString text = textField(given, name);
    if (text.isEmpty())
        return {};
    // With ".." gone first, every link that exists is followed here. One that leads nowhere would be followed
    // only in writing.
    const std::filesystem::path path = weakly_canonical((m_folder / text.toStdString()).lexically_normal());
    bool isInside = std::ranges::mismatch(m_folder, path).in1 == m_folder.end();
    for (std::filesystem::path step = path; isInside && step != m_folder && step.has_relative_path();
         step = step.parent_path())
        isInside = !is_symlink(step);
    if (!isInside)
        throw Error(u"%1 is outside %2, the only folder that this server may use."_s.arg(
            text, QString::fromStdString(m_folder)));
    return QString::fromStdString(path);
}

Arguments McpTools::argumentsOf(const QString& tool, const Json& given) const {
    static const QHash<QString, Arguments::Command> commands{
        {u"generate"_s, Arguments::Generate}, {u"check"_s, Arguments::Check},
        {u"loops"_s, Arguments::Loops},       {u"edit"_s, Arguments::Edit},
        {u"revise"_s, Arguments::Revise},     {u"compare"_s, Arguments::Compare},
        {u"export"_s, Arguments::Build}};
    const Arguments::Command command = commands.value(tool);
    Arguments arguments{
        .command = command,
        .input = command == Arguments::Generate ? textField(given, "/spec") : confined(given, "/file"),
        .code = textField(given, "/code"),
        .output = confined(given, "/out"),
        .options = {.face = pointIn(given, "/face"),
                    .view = standardView(int(viewNames().indexOf(textField(given, "/view")))),
                    .units = {field(given, "/inch") == true}},
        .material = textField(given, "/material"),
        .engine = EngineKind(std::max<qsizetype>(0, engineNames().indexOf(textField(given, "/engine")))),
        .reference = confined(given, "/reference"),
        .instruction = textField(given, command == Arguments::Check ? "/spec" : "/instruction"),
        .at = pointIn(given, "/at"),
        .face = pointIn(given, "/face"),
        .together = field(given, "/all") == true};
    for (const Json& loop : field(given, "/loops"))
        arguments.loops << loop.get<QString>();
    if (command == Arguments::Edit &&
        int(!arguments.loops.isEmpty()) + int(bool(arguments.at)) + int(bool(arguments.face)) != 1)
        throw Error(u"Give one of “loops”, “at” and “face”."_s);
    if (command == Arguments::Build && arguments.options.face)
        requireExtension(arguments.output, {u"dxf"_s, u"svg"_s});
    if (given.contains("out"))
        requireExtension(arguments.output, writableExtensions());
    return arguments;
}

std::optional<Json> McpTools::call(const QString& name, const Json& given) {
    const auto tool =
        std::ranges::find(list(), name, [](const Json& each) { return textField(each, "/name"); });
    if (tool == list().end())
        return {};
    QByteArray picture;
    const Report report = guarded([&] {
        requireFit(given, tool->at("inputSchema"));
        const Arguments arguments = argumentsOf(name, given);
        if (name != u"render")
            return run(arguments, m_kernel);
        picture = pngOf(m_kernel.build(readPart(arguments.input), {.mesh = true}).solid.mesh, renderSide,
                        arguments.options.view);
        return reportOf(Status::Ok);
    });
    Json content = Json::array({{{"type", "text"}, {"text", dumpJson(report).toStdString()}}});
    if (!picture.isEmpty())
        content.push_back(
            {{"type", "image"}, {"mimeType", "image/png"}, {"data", picture.toBase64().toStdString()}});
    return Json{
        {"content", content}, {"structuredContent", report}, {"isError", report.at("status") == "failed"}};
}

} // namespace tessera::cli
