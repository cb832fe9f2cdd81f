#include "cli/arguments.h"

#include "cli/options.h"
#include "cli/validation.h"
#include "project/materials.h"
#include "support/locations.h"

namespace tessera::cli {
namespace {

constexpr const char* anyPart = "A .tessera, .py, .json, .step, .stl, .brep, .flexcad, .ccs or .h5 file";

class Parser {
public:
    Parser() {
        m_app.set_version_flag("--version", "Tessera " + version().toStdString());
        m_app.require_subcommand(0, 1);
        m_app.footer("Exit status: 0 ok, 1 failed, 2 bad usage, 3 incomplete.");
        textOption(m_app, "FILE", m_window, "Open this file in the window");

        CLI::App& generate =
            command(m_app, "generate", Arguments::Generate, "Make a part from a specification");
        textOption(generate, "SPEC", m_arguments.input,
                   "The specification, a .tessera file, or - to read standard input");
        engineOption(generate, EngineKind::Cadllm);
        weightsOption(generate);
        modelOptions(generate);
        exemplarOptions(generate);
        generate.add_option("--repairs", m_arguments.repairs, "How often a model may try again (default: 2)")
            ->check(CLI::Range(0, 10));
        outputOptions(generate, "Where to write the part; with --batch, a folder");

        CLI::App& build =
            command(m_app, "build", Arguments::Build, "Convert any readable format to any writable one");
        textOption(build, "FILE", m_arguments.input, anyPart);
        outputOptions(build, "A ." + writableExtensions().join(u", ."_s).toStdString() +
                                 " file; with --batch, a folder");
        presentationOptions(build);
        valuesOption(build, "--set", m_arguments.values, "Change a parameter; may be given several times")
            ->excludes("--batch");

        CLI::App& select =
            command(m_app, "select", Arguments::Select, "List the exemplars that cover a specification");
        textOption(select, "SPEC", m_arguments.input, "The specification, or - to read standard input");
        exemplarOptions(select);
        outputOptions(select, "With --batch, the folder for the results");

        CLI::App& loops = command(m_app, "loops", Arguments::Loops, "List the loops of a part");
        textOption(loops, "FILE", m_arguments.input, anyPart)->required();
        loops.add_flag("--describe", m_arguments.describes,
                       "Have the vision model caption the loops that have no name");
        modelOptions(loops);

        defineEdit(command(m_app, "edit", Arguments::Edit, "Change a loop in words"));

        CLI::App& check = command(m_app, "check", Arguments::Check, "Measure a part against a specification");
        textOption(check, "FILE", m_arguments.input, anyPart)->required();
        textOption(check, "SPEC", m_arguments.instruction, "The specification, or - to read standard input")
            ->required();

        CLI::App& revise =
            command(m_app, "revise", Arguments::Revise, "Change a part by a follow-up in words");
        textOption(revise, "FILE", m_arguments.input, anyPart)->required();
        textOption(revise, "FOLLOW-UP", m_arguments.instruction, "Such as \"make it 8 thick\"")->required();
        engineOption(revise);
        modelOptions(revise);
        textOption(revise, "-o,--out", m_arguments.output, "Where to write the part")->required();

        defineCompare(command(m_app, "compare", Arguments::Compare, "Measure a part against a reference"));
        defineBench(
            command(m_app, "bench", Arguments::Bench, "Run engines and strategies on cases, and score them"));

        defineAnnotate(
            command(m_app, "annotate", Arguments::Annotate, "Turn parts into a library and a training set"));
        defineTrain(command(m_app, "train", Arguments::Train, "Train TCADGen"));
        defineTuningSets(command(m_app, "tuning-sets", Arguments::TuningSets,
                                 "Write conversations to fine-tune a model on"));

        textOption(command(m_app, "mcp", Arguments::Mcp, "Serve an agent over the Model Context Protocol"),
                   "FOLDER", m_arguments.input,
                   "The only folder that it reads and writes (default: the current one)");

        CLI::App& library =
            *m_app.add_subcommand("library", "Keep libraries of exemplars")->require_subcommand(1);
        CLI::App& add =
            command(library, "add", Arguments::LibraryAdd, "Add exemplars, creating the library if need be");
        add.add_option("SOURCE", m_sources, "JSONL files, Text2CAD CSV files, scripts or folders")
            ->required();
        textOption(add, "--library", m_arguments.library, "The library (default: the one in use)");
    }

    std::optional<Arguments> parse(int argc, char** argv) {
        if (argc > 2 && argv[1] == std::string_view("--complete")) {
            for (const std::string& word : completionsOf(m_app, {argv + 2, argv + argc}))
                std::puts(word.c_str());
            return {};
        }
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
        if (!m_embeddings.endpoint.isEmpty())
            m_arguments.embeddings = m_embeddings;
        if (!m_provider.endpoint.isEmpty())
            m_arguments.provider = m_provider;
        try {
            validate(m_arguments, m_window);
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
        return m_arguments;
    }

private:
    CLI::App& command(CLI::App& parent, const std::string& name, Arguments::Command kind,
                      const std::string& help) {
        CLI::App& app = *parent.add_subcommand(name, help);
        app.callback([this, kind] { m_arguments.command = kind; });
        app.add_flag("--json", m_arguments.json, "Print the result as one JSON object");
        return app;
    }

    void defineEdit(CLI::App& edit) {
        textOption(edit, "FILE", m_arguments.input, anyPart)->required();
        textOption(edit, "INSTRUCTION", m_arguments.instruction, "Such as \"hex 17 A/F\" or \"move 5 left\"")
            ->required();
        CLI::App& target = *edit.add_option_group("Target")->require_option(1);
        listOption(target, "--loop", m_arguments.loops, "The loop's id, or several parted by commas");
        pointOption(target, "--at", m_arguments.at, "The loop nearest this point");
        pointOption(target, "--face", m_arguments.face,
                    "Add a hole, pocket or boss to the flat face at this point");
        edit.add_flag("--all", m_arguments.together, "Change the equal loops too");
        edit.add_option("--variant", m_arguments.variant, "Which of the valid variants, from 1")
            ->check(CLI::PositiveNumber);
        edit.add_option("-k", m_arguments.count, "How many exemplars a model is shown (default: 5)")
            ->check(CLI::Range(0, 50));
        engineOption(edit);
        modelOptions(edit);
        textOption(edit, "-o,--out", m_arguments.output, "Where to write the part")->required();
    }

    void defineAnnotate(CLI::App& app) {
        app.add_option("SOURCE", m_sources, "Folders of parts, parts, or JSONL files")->required();
        textOption(app, "-o,--out", m_arguments.output,
                   "The folder of annotations, which is resumed if it is there")
            ->required();
        modelOptions(app);
        app.add_flag("--offline", m_arguments.isOffline, "Ask no model, even if one is set up")
            ->excludes("--endpoint");
    }

    void defineTrain(CLI::App& app) {
        learn::Training& training = m_arguments.training;
        app.add_option("SOURCE", m_sources,
                       "JSONL files of specifications with their parts, or folders of annotations");
        textOption(app, "-o,--out", m_arguments.output,
                   "The weights. A run that was stopped resumes from its checkpoint")
            ->required();
        app.add_flag("--generated", training.generated,
                     "Learn from texts that Tessera makes up, alone or in turn with the sources");
        CLI::Option* from =
            textOption(app, "--from", training.from, "Start from these weights, or from “shipped”");
        app.add_option("--steps", training.steps, "Batches of 16 texts")
            ->capture_default_str()
            ->check(CLI::PositiveNumber);
        app.add_option("--minutes", training.minutes, "Shorten the schedule to fit this time")
            ->check(CLI::PositiveNumber);
        app.add_option("--seed", training.seed)->capture_default_str()->check(CLI::Range(0, 1000000));
        app.add_option("--threads", training.threads, "Default: every core")->check(CLI::Range(1, 1024));
        app.add_option("--width", training.shape.width)
            ->capture_default_str()
            ->check(CLI::IsMember({32, 64, 128, 256, 512, 1024}))
            ->excludes(from);
        app.add_option("--layers", training.shape.layers)
            ->capture_default_str()
            ->check(CLI::Range(0, 24))
            ->excludes(from);
        app.add_flag("!--no-appearance", training.shape.appearance, "Leave out the second channel")
            ->excludes(from);
        app.add_flag("!--no-pointer", training.shape.points,
                     "Classify every number into bins, as the paper does")
            ->excludes(from);
    }

    void defineTuningSets(CLI::App& app) {
        app.add_option("SOURCE", m_sources,
                       "JSONL files of specifications with their parts, or folders of annotations")
            ->required();
        textOption(app, "-o,--out", m_arguments.output, "The folder for the sets")->required();
        listOption(app, "--task", m_arguments.tasks, "Default: both", {u"cadllm"_s, u"geocad"_s});
        weightsOption(app);
        app.add_option("--seed", m_arguments.training.seed, "For the augmented loops")
            ->check(CLI::Range(0, 1000000));
    }

    void presentationOptions(CLI::App& app) {
        OutputOptions& options = m_arguments.options;
        pointOption(app, "--face", options.face,
                    "For DXF and SVG, the flat face at this point (default: the largest)");
        choiceOption(
            app, "--view", viewNames(), [&options](int choice) { options.view = standardView(choice); },
            "For PNG, the side to look from");
        app.add_flag("--inch", options.units.isInch, "For PDF, give sizes in inches");
        QStringList ids;
        std::ranges::transform(materials(), std::back_inserter(ids), &Material::id);
        choiceOption(
            app, "--material", ids, [this, ids](int choice) { m_arguments.material = ids[choice]; },
            "For a drawing, a project and the mass");
    }

    void weightsOption(CLI::App& app) {
        textOption(app, "--weights", m_arguments.weights, "TCADGen's weights (default: those in use)");
    }

    void engineOption(CLI::App& app, EngineKind last = EngineKind::Model) {
        choiceOption(
            app, "--engine", engineNames().mid(0, int(last) + 1),
            [this](int choice) { m_arguments.engine = EngineKind(choice); }, "Who answers (default: auto)");
    }

    void modelOptions(CLI::App& app) {
        CLI::Option* endpoint = textOption(app, "--endpoint", m_provider.endpoint,
                                           "An OpenAI-compatible base, such as http://127.0.0.1:8080/v1");
        textOption(app, "--model", m_provider.model, "The model's name at the endpoint")->needs(endpoint);
        endpoint->needs("--model");
        app.add_flag("--vision", m_provider.seesPictures, "That model takes pictures")->needs(endpoint);
    }

    void defineCompare(CLI::App& compare) {
        textOption(compare, "FILE", m_arguments.input, anyPart);
        textOption(compare, "REFERENCE", m_arguments.reference,
                   "The same; an STL file may be open (default: the project's own)");
        CLI::Option* picture = textOption(compare, "--picture", m_arguments.picture,
                                          "Write the deviation map to this .png file");
        outputOptions(compare, "A .tessera file for the part with its reference; with --batch, a folder");
        picture->excludes("--batch");
        compare
            .add_flag("--sets", m_arguments.sets,
                      "Add COV, MMD and JSD of the batch's files against its references")
            ->needs("--batch");
    }

    void defineBench(CLI::App& app) {
        BenchArguments& bench = m_arguments.bench;
        CLI::Option* cases = textOption(app, "CASES", m_arguments.input,
                                        "A JSONL file of specifications with their ground truth");
        textOption(app, "-o,--out", m_arguments.output,
                   "The folder of the run, which is resumed if it is there")
            ->required();
        listOption(app, "--engine", bench.engines,
                   "Who answers (default: model if one is named, else reader)",
                   engineNames() + QStringList{u"ccs"_s});
        weightsOption(app);
        listOption(app, "--model", bench.models, "The models' names");
        textOption(app, "--endpoint", m_provider.endpoint,
                   "An OpenAI-compatible base (default: the one in use)")
            ->needs("--model");
        listOption(app, "--strategy", bench.strategies, "How exemplars are chosen (default: dst-weighted)",
                   strategyNames() + QStringList{u"zero-shot"_s});
        app.add_option("-k", bench.counts, "Numbers of exemplars (default: 5)")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::Range(0, 1000));
        libraryOptions(app);
        textOption(app, "--field", bench.field,
                   "The records' text to use in place of spec, such as abstract");
        textOption(app, "--answers", bench.answers, "Score the programs of this JSONL file");
        app.add_option("--limit", bench.limit, "Only the first so many cases")->check(CLI::PositiveNumber);
        const auto readShard = [&bench](const std::string& given) {
            bench.shard = QString::fromStdString(given).section(u'/', 0, 0).toInt();
            bench.shards = QString::fromStdString(given).section(u'/', 1).toInt();
            if (bench.shard < 1 || bench.shard > bench.shards)
                throw CLI::ValidationError("--shard", "give I/N with I from 1 to N");
        };
        app.add_option_function<std::string>("--shard", readShard, "Only every Nth case, from the Ith")
            ->type_name("I/N");
        textOption(app, "--write-prompts", bench.prompts,
                   "Ask no server: write the prompts as OpenAI batch JSONL");
        textOption(app, "--replies", bench.replies, "Ask no server: take the replies from this batch output");
        listOption(app, "--merge", bench.merged, "In place of CASES, join these runs into one")
            ->allow_extra_args()
            ->delimiter('\0')
            ->excludes(cases);
    }

    void libraryOptions(CLI::App& app) {
        textOption(app, "--library", m_arguments.library, "The exemplar library (default: the one in use)");
        CLI::Option* endpoint = textOption(app, "--embeddings-endpoint", m_embeddings.endpoint,
                                           "For diversity, which uses TF-IDF without one");
        textOption(app, "--embeddings-model", m_embeddings.model, "The model's name there")->needs(endpoint);
        endpoint->needs("--embeddings-model");
    }

    void exemplarOptions(CLI::App& app) {
        libraryOptions(app);
        choiceOption(
            app, "--strategy", strategyNames(),
            [this](int choice) { m_arguments.strategy = Strategy(choice); },
            "How exemplars are chosen (default: dst for select, dst-weighted for generate)");
        app.add_option("-k", m_arguments.count, "How many exemplars at most (default: 5)")
            ->check(CLI::Range(0, 100000));
    }

    void outputOptions(CLI::App& app, const std::string& help) {
        textOption(app, "-o,--out", m_arguments.output, help);
        textOption(app, "--batch", m_arguments.batch, "A JSONL file of records to do in place of one");
    }

    CLI::App m_app{"Tessera turns specifications into exact solids. Without a command it opens the window.",
                   "tessera"};
    Arguments m_arguments;
    QString m_window;
    Provider m_embeddings;
    std::vector<std::string> m_sources;
    Provider m_provider;
};

} // namespace

std::optional<Arguments> parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace tessera::cli
