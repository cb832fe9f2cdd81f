#pragma once

#include "generate/engine.h"
#include "learn/training.h"
#include "outputs/outputs.h"

namespace tessera::cli {

struct BenchArguments {
    QStringList engines;
    QStringList models;
    QStringList strategies;
    std::vector<int> counts;
    QString field;
    QString answers;
    std::optional<size_t> limit;
    int shard = 1;
    int shards = 1;
    QString prompts;
    QString replies;
    QStringList merged;
};

struct Arguments {
    enum Command {
        Window,
        Generate,
        Build,
        Select,
        LibraryAdd,
        Loops,
        Edit,
        Check,
        Revise,
        Compare,
        Bench,
        Annotate,
        Train,
        TuningSets,
        Mcp
    };

    Command command = Window;
    QString input;   ///< A specification or a file.
    QString project; ///< Whose specification is generated, in place of `input`.
    QString code;    ///< CadQuery that answers the specification, in place of an engine.
    QStringList sources;
    QString output;
    OutputOptions options;
    QString material;
    QString batch;
    bool json = false;
    EngineKind engine = EngineKind::Auto;
    QString library;
    std::optional<int> count;
    std::optional<Strategy> strategy;
    std::optional<Provider> provider;
    std::optional<Provider> embeddings;
    std::vector<Parameter> values; ///< For the part's parameters.

    QString weights;
    learn::Training training;
    bool isOffline = false;
    QStringList tasks;

    QString reference;
    QString picture;
    bool sets = false;
    BenchArguments bench;

    QString instruction; ///< For a loop; or a follow-up; or the specification to check against.
    std::optional<int> repairs;
    QStringList loops;
    std::optional<Vec3> at;
    std::optional<Vec3> face;
    bool together = false;
    std::optional<int> variant; ///< From 1.
    bool describes = false;     ///< A vision model captions the loops that have no name.
};

/// The command line is wrong. Exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Nothing after --help, --version or --complete, which it answers. Throws UsageError.
std::optional<Arguments> parseArguments(int argc, char** argv);

} // namespace tessera::cli
