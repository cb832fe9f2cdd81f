#include "cli/commands.h"

#include "cli/batch.h"
#include "cli/edit_commands.h"
#include "cli/learn_commands.h"
#include "cli/measure_commands.h"
#include "exemplars/sources.h"
#include "formats/parameters.h"
#include "generate/model_engine.h"
#include "generate/revise.h"
#include "generate/settings.h"
#include "kernel/export.h"
#include "learn/refinement.h"
#include "support/files.h"

namespace tessera::cli {
namespace {

QString specificationOf(const QString& argument) {
    if (argument != u"-")
        return argument;
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) ? decodeText(input.readAll(), tr("Standard input"))
                                                  : QString();
}

Json textsOf(const std::vector<Remark>& remarks) {
    Json texts = Json::array();
    for (const Remark& remark : remarks)
        texts.push_back(remark.text);
    return texts;
}

/// The command line outranks the settings.
Request requestOf(const Arguments& arguments) {
    const Settings settings = Settings::load();
    return {.engine = arguments.engine,
            .provider = arguments.provider ? arguments.provider : settings.provider,
            .library = arguments.library.isEmpty() ? settings.libraryPath() : arguments.library,
            .exemplars = {.count = arguments.count.value_or(settings.exemplarCount),
                          .strategy = arguments.strategy.value_or(
                              arguments.command == Arguments::Select ? Strategy::Dst : generationStrategy),
                          .embedder = arguments.embeddings ? embedderFor(*arguments.embeddings) : Embedder()},
            .repairs = arguments.repairs.value_or(Request().repairs),
            .weights = arguments.weights.isEmpty() ? settings.weights : arguments.weights};
}

Report write(Kernel& kernel, const Part& part, const QString& path, Report report) {
    const Solid solid = exportPart(kernel, part, path);
    report["file"] = path;
    addSolid(report, solid);
    return report;
}

Json toJson(const std::vector<Requirement>& requirements, const QString& specification) {
    Json all = Json::array();
    for (const Requirement& requirement : requirements) {
        QStringList words;
        for (const Span span : requirement.words)
            words << span.in(specification);
        all.push_back({{"text", requirement.text}, {"state", nameOf(requirement.state)}, {"words", words}});
        if (!requirement.finding.isEmpty())
            all.back()["finding"] = requirement.finding;
    }
    return all;
}

Json toJson(const std::vector<Question>& questions, const QString& specification) {
    Json all = Json::array();
    for (const Question& question : questions) {
        all.push_back({{"text", question.text}});
        for (const Question::Answer& answer : question.answers)
            all.back()["answers"].push_back(
                {{"label", answer.label}, {"spec", question.answered(specification, answer)}});
    }
    return all;
}

Json commandsOf(const Draft& draft) {
    Json all = Json::array();
    for (const CcsRow& row : learn::codingOf(draft.part).rows) {
        const learn::Confidence& confidence = draft.confidences.at(row.source);
        all.push_back(
            {{"command", lineOf(row)}, {"confidence", confidence.command}, {"arguments", Json::object()}});
        for (const auto& [name, value] : confidence.arguments)
            all.back()["arguments"][name.toStdString()] = value;
    }
    return all;
}

Report writeOutcome(Kernel& kernel, const Outcome& outcome, const QString& specification,
                    const QString& path) {
    Report report = reportOf(outcome.status, outcome.message);
    if (outcome.status != Status::Failed)
        report = guarded([&] { return write(kernel, outcome.draft.part, path, report); });
    report["engine"] = nameOf(outcome.engine);
    report["assumptions"] = textsOf(outcome.draft.assumptions);
    report["unmet"] = textsOf(outcome.unmet());
    report["requirements"] = toJson(outcome.requirements, specification);
    report["questions"] = toJson(outcome.draft.questions, specification);
    report["notes"] = textsOf(outcome.draft.notes);
    if (outcome.engine == EngineKind::Model)
        report["shown"] = outcome.draft.exemplars;
    if (!outcome.draft.confidences.empty())
        report["commands"] = commandsOf(outcome.draft);
    if (const std::optional<Refinement>& refinement = outcome.draft.refinement)
        report["refinement"] = {{"draft", writeCcs(refinement->draft)},
                                {"answer", writeCcs(refinement->answer)},
                                {"taken", refinement->isTaken}};
    return report;
}

Report generateOne(Kernel& kernel, Request request, const QString& specification, const QString& path) {
    request.specification = specification;
    return writeOutcome(kernel, generate(kernel, request), specification, path);
}

Report selectOne(const Library& library, const QString& specification, const SelectOptions& options,
                 bool withText) {
    const Selection selection = library.select(specification, options);
    Report report = reportOf(Status::Ok);
    Json& exemplars = report["exemplars"] = Json::array();
    for (size_t i = 0; i < selection.exemplars.size(); ++i) {
        exemplars.push_back({{"id", selection.exemplars[i].id}, {"gain", selection.tiling.picks[i].gain}});
        if (withText)
            exemplars.back()["spec"] = selection.exemplars[i].spec;
    }
    report["tiling_ratio"] = selection.tiling.ratio;
    return report;
}

std::shared_ptr<Kernel> warmKernel() {
    auto kernel = std::make_shared<Kernel>();
    kernel->warmUp();
    return kernel;
}

Report runGenerate(const Arguments& arguments) {
    const Request request = requestOf(arguments);
    if (!arguments.library.isEmpty())
        Library(arguments.library)
            .size(); // A mistyped path should not wait for the first model call to show.
    if (arguments.batch.isEmpty()) {
        const std::shared_ptr<Kernel> kernel = warmKernel();
        return generateOne(*kernel, request, specificationOf(arguments.input), arguments.output);
    }
    return runBatch(arguments.batch, arguments.output, true, [&] {
        Request own = request;
        own.network = std::make_shared<learn::Tcadgen>();
        own.openLibrary = request.provider ? std::make_shared<Library>(request.library) : nullptr;
        return [own, kernel = warmKernel()](const Record& record, const QString& path) {
            return generateOne(*kernel, own, record.spec(), path);
        };
    });
}

Report runCheck(const Arguments& arguments) {
    const std::shared_ptr<Kernel> kernel = warmKernel();
    const QString specification = specificationOf(arguments.instruction);
    if (specification.trimmed().isEmpty())
        throw Error(tr("The specification is empty."));
    const Outcome outcome =
        buildAndCheck(*kernel, {{readPart(arguments.input)}, {}}, briefOf(*kernel, specification), false);
    Report report = reportOf(outcome.status, outcome.message);
    report["requirements"] = toJson(outcome.requirements, specification);
    return report;
}

Report runRevise(const Arguments& arguments) {
    const std::shared_ptr<Kernel> kernel = warmKernel();
    const Outcome opened = buildDraft(*kernel, {{readPart(arguments.input)}, {}}, false);
    if (opened.status == Status::Failed)
        throw Error(opened.message);
    return writeOutcome(*kernel, revise(*kernel, opened, arguments.instruction, requestOf(arguments)), {},
                        arguments.output);
}

Report runBuild(const Arguments& arguments) {
    if (arguments.batch.isEmpty()) {
        const std::shared_ptr<Kernel> kernel = warmKernel();
        Part part = readPart(arguments.input);
        for (const auto& [name, value] : arguments.values)
            part = withValue(std::move(part), name, value);
        return write(*kernel, part, arguments.output, reportOf(Status::Ok));
    }
    return runBatch(arguments.batch, arguments.output, true, [] {
        return [kernel = warmKernel()](const Record& record, const QString& path) {
            return write(*kernel, toPart(record.program(), record.id()), path, reportOf(Status::Ok));
        };
    });
}

Report runSelect(const Arguments& arguments) {
    const Request request = requestOf(arguments);
    if (arguments.batch.isEmpty())
        return selectOne(Library(request.library), specificationOf(arguments.input), request.exemplars, true);
    return runBatch(arguments.batch, arguments.output, false, [&] {
        return
            [&, library = std::make_shared<Library>(request.library)](const Record& record, const QString&) {
                return selectOne(*library, record.spec(), request.exemplars, false);
            };
    });
}

Report runLibraryAdd(const Arguments& arguments) {
    const QString path =
        arguments.library.isEmpty() ? Settings::load().writableLibraryPath() : arguments.library;
    const Addition addition = addSources(path, arguments.sources);
    Report report = reportOf(addition.skipped.isEmpty() ? Status::Ok : Status::Incomplete,
                             tr("%1 left out. The first is %2")
                                 .arg(QString::number(addition.skipped.size()), addition.skipped.value(0)));
    report.update({{"library", path},
                   {"added", addition.added},
                   {"already_there", addition.alreadyThere},
                   {"exemplars", addition.size},
                   {"skipped", addition.skipped}});
    return report;
}

} // namespace

Report run(const Arguments& arguments) {
    switch (arguments.command) {
    case Arguments::Generate:
        return runGenerate(arguments);
    case Arguments::Check:
        return runCheck(arguments);
    case Arguments::Revise:
        return runRevise(arguments);
    case Arguments::Build:
        return runBuild(arguments);
    case Arguments::Select:
        return runSelect(arguments);
    case Arguments::Compare:
        return runCompare(arguments);
    case Arguments::Bench:
        return runBench(arguments);
    case Arguments::Annotate:
        return runAnnotate(arguments);
    case Arguments::Train:
        return runTrain(arguments);
    case Arguments::TuningSets:
        return runTuningSets(arguments);
    case Arguments::Loops:
        return runLoops(arguments);
    case Arguments::Edit:
        return runEdit(arguments);
    default:
        return runLibraryAdd(arguments);
    }
}

} // namespace tessera::cli
