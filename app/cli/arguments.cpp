#include "cli/arguments.h"

#include "kernel/export.h"
#include "support/locations.h"

#include <CLI/CLI.hpp>

#include <QFileInfo>

namespace tessera::cli {
namespace {

constexpr const char* anyPart = "A .py, .json, .step, .stl, .brep or .flexcad file";

class Parser {
public:
    Parser() {
        m_app.set_version_flag("--version", "Tessera " + version().toStdString());
        m_app.require_subcommand(0, 1);
        m_app.footer("Exit status: 0 ok, 1 failed, 2 bad usage, 3 incomplete.");
        text(m_app, "FILE", m_window, "Open this file in the window");

        CLI::App& generate =
            command(m_app, "generate", Arguments::Generate, "Make a part from a specification");
        text(generate, "SPEC", m_arguments.input, "The specification, or - to read standard input");
        engineOption(generate);
        modelOptions(generate);
        exemplarOptions(generate);
        outputOptions(generate, "Where to write the part; with --batch, a folder");

        CLI::App& build =
            command(m_app, "build", Arguments::Build, "Convert any readable format to any writable one");
        text(build, "FILE", m_arguments.input, anyPart);
        outputOptions(build, "A .step, .stl, .3mf, .brep, .py or .flexcad file; with --batch, a folder");

        CLI::App& select =
            command(m_app, "select", Arguments::Select, "List the exemplars that cover a specification");
        text(select, "SPEC", m_arguments.input, "The specification, or - to read standard input");
        exemplarOptions(select);
        outputOptions(select, "With --batch, the folder for the results");

        CLI::App& loops = command(m_app, "loops", Arguments::Loops, "List the loops of a part");
        text(loops, "FILE", m_arguments.input, anyPart)->required();
        loops.add_flag("--describe", m_arguments.describes,
                       "Have the vision model caption the loops that have no name");
        modelOptions(loops);

        defineEdit(command(m_app, "edit", Arguments::Edit, "Change a loop in words"));

        CLI::App& library =
            *m_app.add_subcommand("library", "Keep libraries of exemplars")->require_subcommand(1);
        CLI::App& add =
            command(library, "add", Arguments::LibraryAdd, "Add exemplars, creating the library if need be");
        add.add_option("SOURCE", m_sources, "JSONL files, Text2CAD CSV files, scripts or folders")
            ->required();
        text(add, "--library", m_arguments.library, "The library (default: the one in use)");
    }

    std::optional<Arguments> parse(int argc, char** argv) {
        // A specification may open with a dash, as a list does. No option has a space in its name.
        std::vector<std::string> reversed;
        for (int i = argc - 1; i > 0; --i) {
            const std::string word = argv[i];
            reversed.push_back(word.starts_with('-') && word.find_first_of(" \n") < word.find('=') &&
                                       !word.starts_with("-o/")
                                   ? ' ' + word
                                   : word);
        }
        try {
            m_app.parse(reversed);
        } catch (const CLI::Success& done) {
            m_app.exit(done);
            return {};
        } catch (const CLI::ParseError& error) {
            throw UsageError(QString::fromLocal8Bit(error.what()));
        }
        for (const std::string& source : m_sources)
            m_arguments.sources << QString::fromLocal8Bit(source);
        m_arguments.engine = m_engine == "reader"  ? EngineKind::Reader
                             : m_engine == "model" ? EngineKind::Model
                                                   : EngineKind::Auto;
        if (!m_provider.endpoint.isEmpty())
            m_arguments.provider = m_provider;
        try {
            validate();
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
        return m_arguments;
    }

private:
    static CLI::Option* text(CLI::App& app, const std::string& name, QString& value,
                             const std::string& help) {
        return app.add_option_function<std::string>(
            name, [&value](const std::string& given) { value = QString::fromLocal8Bit(given); }, help);
    }

    CLI::App& command(CLI::App& parent, const std::string& name, Arguments::Command kind,
                      const std::string& help) {
        CLI::App& app = *parent.add_subcommand(name, help);
        app.callback([this, kind] { m_arguments.command = kind; });
        app.add_flag("--json", m_arguments.json, "Print the result as one JSON object");
        return app;
    }

    void defineEdit(CLI::App& edit) {
        text(edit, "FILE", m_arguments.input, anyPart)->required();
        text(edit, "INSTRUCTION", m_arguments.instruction, "Such as \"hex 17 A/F\" or \"move 5 left\"")
            ->required();
        CLI::App& target = *edit.add_option_group("Target")->require_option(1);
        target.add_option_function<std::string>(
            "--loop",
            [this](const std::string& ids) { m_arguments.loops = QString::fromLocal8Bit(ids).split(u','); },
            "The loop's id, or several parted by commas");
        point(target, "--at", m_arguments.at, "The loop nearest this point");
        point(target, "--face", m_arguments.face,
              "Add a hole, pocket or boss to the flat face at this point");
        edit.add_flag("--all", m_arguments.together, "Change the equal loops too");
        edit.add_option("--variant", m_arguments.variant, "Which of the valid variants, from 1")
            ->check(CLI::PositiveNumber);
        edit.add_option("-k", m_arguments.count, "How many exemplars a model is shown (default: 5)")
            ->check(CLI::Range(0, 50));
        engineOption(edit);
        modelOptions(edit);
        text(edit, "-o,--out", m_arguments.output, "Where to write the part")->required();
    }

    static void point(CLI::App& app, const std::string& name, std::optional<Vec3>& value,
                      const std::string& help) {
        const auto read = [&value, name](const std::string& given) {
            const QStringList parts = QString::fromLocal8Bit(given).split(u',');
            std::array<double, 3> xyz{};
            bool isNumber = parts.size() == 3;
            for (size_t i = 0; i < 3 && isNumber; ++i)
                xyz[i] = parts[qsizetype(i)].toDouble(&isNumber);
            if (!isNumber || !std::isfinite(xyz[0] + xyz[1] + xyz[2]))
                throw CLI::ValidationError(name, "give three numbers, as in 10,-5,2.5");
            value = Vec3{xyz[0], xyz[1], xyz[2]};
        };
        app.add_option_function<std::string>(name, read, help)->type_name("X,Y,Z");
    }

    void engineOption(CLI::App& app) {
        app.add_option("--engine", m_engine, "Who answers (default: auto)")
            ->check(CLI::IsMember({"auto", "reader", "model"}));
    }

    void modelOptions(CLI::App& app) {
        CLI::Option* endpoint = text(app, "--endpoint", m_provider.endpoint,
                                     "An OpenAI-compatible base, such as http://127.0.0.1:8080/v1");
        text(app, "--model", m_provider.model, "The model's name at the endpoint")->needs(endpoint);
        endpoint->needs("--model");
        app.add_flag("--vision", m_provider.seesPictures, "That model takes pictures")->needs(endpoint);
    }

    void exemplarOptions(CLI::App& app) {
        text(app, "--library", m_arguments.library, "The exemplar library (default: the one in use)");
        app.add_option("--strategy", "How exemplars are chosen (default: dst)")
            ->check(CLI::IsMember({"dst"}));
        app.add_option("-k", m_arguments.count, "How many exemplars at most (default: 5)")
            ->check(CLI::Range(0, 100000));
    }

    void outputOptions(CLI::App& app, const std::string& help) {
        text(app, "-o,--out", m_arguments.output, help);
        text(app, "--batch", m_arguments.batch, "A JSONL file of records to do in place of one");
    }

    void validate() {
        const Arguments::Command kind = m_arguments.command;
        if (kind == Arguments::Window) {
            m_arguments.input = m_window;
            if (!m_window.isEmpty() && !QFileInfo::exists(m_window))
                throw Error(tr("“%1” is neither a command nor a file.").arg(m_window));
            return;
        }
        if (!m_window.isEmpty())
            throw Error(tr("“%1” was not expected. Put a specification in quotation marks.").arg(m_window));
        if (m_arguments.provider)
            m_arguments.provider->url();
        if (kind == Arguments::LibraryAdd || kind == Arguments::Loops)
            return;
        const bool isBatch = !m_arguments.batch.isEmpty();
        if (isBatch == !m_arguments.input.isNull())
            throw Error(kind == Arguments::Build ? tr("Give either a file or --batch.")
                                                 : tr("Give either a specification or --batch."));
        if (m_arguments.output.isEmpty() && (isBatch || kind != Arguments::Select))
            throw Error(isBatch ? tr("--batch needs --out DIR.")
                                : tr("Say where to write the part with -o."));
        if (!isBatch && kind == Arguments::Select && !m_arguments.output.isEmpty())
            throw Error(tr("select takes --out only with --batch."));
        if (!isBatch && kind != Arguments::Select)
            requireWritableFormat(m_arguments.output);
    }

    CLI::App m_app{"Tessera turns specifications into exact solids. Without a command it opens the window.",
                   "tessera"};
    Arguments m_arguments;
    QString m_window;
    std::string m_engine;
    std::vector<std::string> m_sources;
    Provider m_provider;
};

} // namespace

std::optional<Arguments> parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace tessera::cli
