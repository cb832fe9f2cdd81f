#include "cli/mcp_server.h"

#include "cli/mcp_tools.h"
#include "support/locations.h"

#include <iostream>

namespace tessera::cli {
namespace {

enum Fault { NotJson = -32700, NotARequest = -32600, NoSuchMethod = -32601, BadParameters = -32602 };

/// The newest is first.
const QStringList protocolVersions{u"2025-11-25"_s, u"2025-06-18"_s, u"2024-11-05"_s};

Json refusal(Fault code, const QString& message) {
    return {{"error", {{"code", int(code)}, {"message", message}}}};
}

Json answer(const Json& request, McpTools& tools) {
    const QString method = textField(request, "/method");
    if (request.is_null())
        return refusal(NotJson, u"The line is not JSON."_s);
    if (method.isEmpty())
        return refusal(NotARequest, u"The message has no method."_s);
    if (method == u"initialize") {
        const QString wanted = textField(request, "/params/protocolVersion");
        return {{"result",
                 {{"protocolVersion", protocolVersions.contains(wanted) ? wanted : protocolVersions.front()},
                  {"capabilities", {{"tools", Json::object()}}},
                  {"serverInfo", {{"name", "tessera"}, {"version", version()}}},
                  {"instructions", tools.instructions()}}}};
    }
    if (method == u"ping")
        return {{"result", Json::object()}};
    if (method == u"tools/list")
        return {{"result", {{"tools", tools.list()}}}};
    if (method != u"tools/call")
        return refusal(NoSuchMethod, u"Tessera has no method “%1”."_s.arg(method));
    const QString name = textField(request, "/params/name");
    if (const std::optional<Json> result = tools.call(name, field(request, "/params/arguments")))
        return {{"result", *result}};
    return refusal(BadParameters, u"Tessera has no tool “%1”."_s.arg(name));
}

} // namespace

Report serveMcp(const QString& folder) {
    // A client may start its servers anywhere.
    if (folder.isEmpty() && (QDir::current().isRoot() || QDir::current() == QDir::home()))
        throw Error(tr("Name the folder that the agent may use: tessera mcp FOLDER."));
    McpTools tools(folder.isEmpty() ? QDir::currentPath() : folder);
    for (std::string line; std::cout && std::getline(std::cin, line);) {
        const Json request = tryParseJson(line);
        const bool needsNoReply = request.contains("method") != request.contains("id");
        if (needsNoReply || QByteArrayView(line).trimmed().isEmpty())
            continue;
        Json reply{{"jsonrpc", "2.0"}, {"id", field(request, "/id")}};
        reply.update(answer(request, tools));
        std::cout << dumpJson(reply).constData() << '\n' << std::flush;
    }
    return reportOf(Status::Ok);
}

} // namespace tessera::cli
