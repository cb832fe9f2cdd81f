#include "cli/measure_commands.h"

#include "bench/experiment.h"
#include "bench/report.h"
#include "bench/summary.h"
#include "chat/client.h"
#include "cli/batch.h"
#include "generate/model_engine.h"
#include "generate/settings.h"
#include "metrics/deviation.h"
#include "metrics/sets.h"
#include "project/storage.h"
#include "support/files.h"

namespace tessera::cli {
namespace {

constexpr int pictureSide = 900;

/// The clouds of a batch, by line.
struct Sets {
    std::map<int, Points> parts;
    std::map<int, Points> references;
    std::mutex mutex;
};

/// `keep` gets the reference, and the part if it builds.
Report compare(Kernel& kernel, const std::function<Part()>& readFile, const Part& truth,
               const QString& picture, const std::function<void(const Mesh&, const Mesh*)>& keep = {}) {
    std::optional<Reference> reference;
    try {
        reference.emplace(specimenOf(kernel, truth));
    } catch (const Error& error) {
        throw Error(tr("The reference cannot be used. %1").arg(error.message()));
    }
    std::optional<Specimen> part;
    Report report = guarded([&] {
        part = specimenOf(kernel, readFile());
        return reportOf(Status::Ok);
    });
    if (keep)
        keep(reference->specimen().mesh, part ? &part->mesh : nullptr);
    if (!part) {
        report.update(toJson(reference->penalty()));
        return report;
    }
    const Scores scores = reference->score(*part);
    report.update(toJson(scores));
    if (!picture.isEmpty()) {
        writeFile(
            picture,
            Deviation::of(part->mesh, scores.trueSize.pose, reference->surface()).picture(pictureSide).png());
        report["picture"] = picture;
    }
    return report;
}

Report compareOne(const Arguments& arguments, Kernel& kernel) {
    kernel.warmUp();
    const std::shared_ptr<const NamedPart> reference =
        arguments.reference.isEmpty() ? readProject(arguments.input).reference
                                      : std::make_shared<NamedPart>(QFileInfo(arguments.reference).fileName(),
                                                                    readPart(arguments.reference));
    if (!reference)
        throw Error(tr("%1 has no reference. Name one after it.").arg(arguments.input));
    Report report =
        compare(kernel, [&] { return readPart(arguments.input); }, reference->part, arguments.picture);
    if (report.at("status") == "ok" && !arguments.output.isEmpty()) {
        Project project = readProject(arguments.input);
        project.reference = reference;
        writeProject(arguments.output, project);
        report["project"] = arguments.output;
    }
    return report;
}

std::vector<Arm> armsOf(const Arguments& arguments, const Settings& settings) {
    const BenchArguments& bench = arguments.bench;
    const std::optional<Provider> provider =
        bench.models.isEmpty() ? settings.provider
                               : arguments.provider.value_or(settings.provider.value_or(Provider()));
    const bool isOffline = !bench.prompts.isEmpty() || !bench.replies.isEmpty();
    const bool wantsModel =
        !bench.models.isEmpty() || !bench.strategies.isEmpty() || !bench.counts.empty() || isOffline;
    QStringList engines = bench.engines;
    if (engines.isEmpty() && (wantsModel || bench.answers.isEmpty()))
        engines << (wantsModel ? u"model"_s : u"reader"_s);
    const QStringList strategies =
        bench.strategies.isEmpty() ? QStringList{strategyNames()[int(generationStrategy)]} : bench.strategies;
    const std::vector<int> counts = bench.counts.empty() ? std::vector{settings.exemplarCount} : bench.counts;

    const QString weights = arguments.weights.isEmpty() ? settings.weights : arguments.weights;
    const auto plainArm = [&](const QString& engine, const Provider& model) {
        if (engine != u"tcadgen" && engine != u"cadllm")
            return Arm{engine, model};
        const QString path =
            weights.isEmpty() ? learn::shippedWeights() : QFileInfo(weights).absoluteFilePath();
        learn::Weights::load(path); // Damaged ones would count as a failure of every case.
        return Arm{engine, model, {}, 0, weights.isEmpty() ? weights : path, digestOf(readFile(path))};
    };

    std::vector<Arm> arms;
    for (const QString& engine : engines) {
        if (engine == u"reader" || engine == u"tcadgen") {
            arms.push_back(plainArm(engine, {}));
            continue;
        }
        if (!provider || (provider->endpoint.isEmpty() && !isOffline))
            throw noModelError();
        for (const QString& model : bench.models.isEmpty() ? QStringList{provider->model} : bench.models) {
            Provider named = *provider;
            named.model = model;
            if (engine == u"cadllm" || engine == u"ccs") {
                arms.push_back(plainArm(engine, named));
                continue;
            }
            for (const QString& strategy : strategies)
                for (const int k : strategy == u"zero-shot" ? std::vector{0} : counts)
                    if (const Arm arm{engine, named, k == 0 ? u"zero-shot"_s : strategy, k};
                        std::ranges::count(arms, arm.name(), &Arm::name) == 0)
                        arms.push_back(arm);
        }
    }
    return arms;
}

Report summarise(Run& run, bool isWhole) {
    if (isWhole) {
        run.tidy();
        writeFile(run.folder().filePath(u"report.html"_s), tessera::reportOf(run).toUtf8());
    }
    const std::vector<Result> results = run.results();
    const auto unscored = [](const Result& result) { return result.verdict() >= Verdict::Unanswered; };
    const auto count = std::ranges::count_if(results, unscored);
    Report report =
        reportOf(count == 0                    ? Status::Ok
                 : count < std::ssize(results) ? Status::Incomplete
                                               : Status::Failed,
                 count == 0 ? QString()
                            : tr("%1 results have no answer or no reference. The first: %2")
                                  .arg(QString::number(count),
                                       std::ranges::find_if(results, unscored)->text("/message")));
    report["arms"] = summariesOf(results);
    if (isWhole)
        report["report"] = run.folder().filePath(u"report.html"_s);
    return report;
}

} // namespace

Report runCompare(const Arguments& arguments, Kernel& kernel) {
    if (arguments.batch.isEmpty())
        return compareOne(arguments, kernel);
    Sets sets;
    const QDir folder = QFileInfo(arguments.batch).dir();
    Report report = runBatch(arguments.batch, arguments.output, false, [&] {
        return [&, own = std::make_shared<Kernel>()](const Record& record, const QString&) {
            const QString truth = textField(record.json(), "/reference");
            if (truth.isEmpty())
                throw Error(record.json().is_object() ? tr("The record has no “reference”.")
                                                      : tr("This is not a JSON object."));
            return compare(
                *own, [&] { return toPart(record.program(), record.id()); }, readPart(folder.filePath(truth)),
                {},
                [&](const Mesh& reference, const Mesh* part) {
                    const std::scoped_lock lock(sets.mutex);
                    if (arguments.sets)
                        sets.references[record.line()] = setSamples(reference);
                    if (arguments.sets && part)
                        sets.parts[record.line()] = setSamples(*part);
                });
        };
    });
    if (!sets.parts.empty()) {
        const auto listOf = [](const std::map<int, Points>& set) {
            return std::vector(std::views::values(set).begin(), std::views::values(set).end());
        };
        const SetScores scores = scoreSets(listOf(sets.parts), listOf(sets.references));
        report["sets"] = {{"protocol", "deepcad"},
                          {"cov", scores.coverage},
                          {"mmd", scores.matchingDistance},
                          {"jsd", scores.divergence}};
    }
    return report;
}

Report runBench(const Arguments& arguments) {
    const BenchArguments& bench = arguments.bench;
    Run run(arguments.output);
    if (!bench.merged.isEmpty()) {
        for (const QString& folder : bench.merged)
            run.absorb(Run(folder));
        return summarise(run, true);
    }
    const Settings settings = Settings::load();
    const Experiment experiment{
        .cases = arguments.input,
        .field = bench.field,
        .arms = armsOf(arguments, settings),
        .answers = bench.answers,
        .library = arguments.library.isEmpty() ? settings.libraryPath() : arguments.library,
        .embedder = arguments.embeddings
                        ? embedderFor(*arguments.embeddings,
                                      arguments.provider ? arguments.provider : settings.provider)
                        : Embedder(),
        .limit = bench.limit,
        .shard = bench.shard - 1,
        .shards = bench.shards};
    if (bench.shards > 1)
        run.setJournal(u"results-%1-of-%2.jsonl"_s.arg(bench.shard).arg(bench.shards));
    Replies replies;
    if (!bench.replies.isEmpty())
        replies.readBatch(bench.replies);
    if (!bench.prompts.isEmpty())
        replies.collectPrompts();

    runExperiment(experiment, run, replies, progressPrinter(tr("%1 of %2 cases, %3 s")));
    if (bench.prompts.isEmpty())
        return summarise(run, bench.shards == 1);
    const QByteArray requests = replies.batchRequests();
    writeFile(bench.prompts, requests);
    Report report = reportOf(Status::Ok);
    report.update({{"prompts", requests.count('\n')}, {"file", bench.prompts}});
    return report;
}

} // namespace tessera::cli
