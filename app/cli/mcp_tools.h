#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

#include <filesystem>

namespace tessera::cli {

/// The commands as an agent's tools, which resources/mcp_tools.json describes. They share one warm kernel,
/// and read and write only under one folder.
class McpTools {
public:
    /// Throws an Error unless the folder is there.
    explicit McpTools(const QString& folder);

    QString instructions() const;
    const Json& list() const { return m_catalogue.at("tools"); }

    /// Nothing for a tool that is not known. A failure is a result with `isError`.
    std::optional<Json> call(const QString& name, const Json& given);

private:
    QString confined(const Json& given, const char* name) const;
    Arguments argumentsOf(const QString& tool, const Json& given) const;

    std::filesystem::path m_folder;
    Json m_catalogue;
    Kernel m_kernel;
};

} // namespace tessera::cli
