#pragma once

#include "cli/arguments.h"

#include <CLI/CLI.hpp>

namespace tessera::cli {

// Options of CLI11 that fill Tessera's own types.

CLI::Option* textOption(CLI::App& app, const std::string& name, QString& value, const std::string& help);
/// Parted by commas, or given several times. If there are `choices`, each must be one.
CLI::Option* listOption(CLI::App& app, const std::string& name, QStringList& values, const std::string& help,
                        const QStringList& choices = {});
/// Sets the number of the choice that is named.
CLI::Option* choiceOption(CLI::App& app, const std::string& name, const QStringList& choices,
                          const std::function<void(int)>& set, const std::string& help);
CLI::Option* pointOption(CLI::App& app, const std::string& name, std::optional<Vec3>& value,
                         const std::string& help);
/// NAME=VALUE, given any number of times.
CLI::Option* valuesOption(CLI::App& app, const std::string& name, std::vector<Parameter>& values,
                          const std::string& help);

/// For a shell: the commands, options or choices that could finish the last of the words.
std::vector<std::string> completionsOf(const CLI::App& root, std::vector<std::string> words);

} // namespace tessera::cli
