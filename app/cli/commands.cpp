#include "cli/commands.h"

#include "cli/batch.h"
#include "cli/delivery.h"
#include "cli/edit_commands.h"
#include "cli/learn_commands.h"
#include "cli/measure_commands.h"
#include "edit/adjust.h"
#include "exemplars/sources.h"
#include "formats/parameters.h"
#include "formats/project_file.h"
#include "generate/model_engine.h"
#include "generate/revise.h"
#include "generate/settings.h"
#include "learn/refinement.h"
#include "project/storage.h"

namespace tessera::cli {
namespace {

Json textsOf(const std::vector<Remark>& remarks) {
    Json texts = Json::array();
    for (const Remark& remark : remarks)
        texts.push_back(remark.text);
    return texts;
}

/// The command line outranks the settings.
Request requestOf(const Arguments& arguments) {
    const Settings settings = Settings::load();
    const std::optional<Provider> provider = arguments.provider ? arguments.provider : settings.provider;
    return {.engine = arguments.engine,
            .provider = provider,
            .library = arguments.library.isEmpty() ? settings.libraryPath() : arguments.library,
            .exemplars = {.count = arguments.count.value_or(settings.exemplarCount),
                          .strategy = arguments.strategy.value_or(
                              arguments.command == Arguments::Select ? Strategy::Dst : generationStrategy),
                          .embedder = arguments.embeddings
                                          ? embedderFor(*arguments.embeddings,
                                                        arguments.command == Arguments::Select ? std::nullopt
                                                                                               : provider)
                                          : Embedder()},
            .repairs = arguments.repairs.value_or(Request().repairs),
            .weights = arguments.weights.isEmpty() ? settings.weights : arguments.weights};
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

/// The outcome becomes the project's next step.
Report writeOutcome(Kernel& kernel, Project project, const Origin& origin, const Outcome& outcome,
                    const QString& path) {
    const QString& specification = origin.specification;
    project.add(Step::of(origin, outcome));
    Report report = reportOf(outcome.status, outcome.message);
    if (outcome.status != Status::Failed)
        report = guarded([&] { return deliver(kernel, project, path, {}, report); });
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

Report generateOne(Kernel& kernel, Request request, const Project& project, const QString& path) {
    request.specification = project.specification;
    return writeOutcome(kernel, project, {Origin::Generating, tr("Generate"), project.specification},
                        generate(kernel, request), path);
}

/// A new text goes on from the project that it is written to, so that no history is lost.
Project projectFor(const Arguments& arguments) {
    if (!arguments.project.isEmpty())
        return readProject(arguments.project);
    const bool goesOn = isProjectPath(arguments.output) && QFileInfo(arguments.output).size() > 0;
    Project project = goesOn ? readProject(arguments.output) : Project();
    project.specification = arguments.input;
    return project;
}

Report checkCode(const Arguments& arguments, Kernel& kernel) {
    Outcome outcome = buildAndCheck(kernel, {{partOf(u"Script"_s, Script{arguments.code})}, {}},
                                    briefOf(kernel, arguments.input), false);
    outcome.engine = EngineKind::Model;
    return writeOutcome(kernel, projectFor(arguments), {Origin::Generating, tr("Generate"), arguments.input},
                        outcome, arguments.output);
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

Report runGenerate(const Arguments& arguments, Kernel& kernel) {
    if (!arguments.code.isEmpty())
        return checkCode(arguments, kernel);
    const Request request = requestOf(arguments);
    if (!arguments.library.isEmpty())
        Library(arguments.library)
            .size(); // A mistyped path should not wait for the first model call to show.
    if (arguments.batch.isEmpty()) {
        kernel.warmUp();
        return generateOne(kernel, request, projectFor(arguments), arguments.output);
    }
    return runBatch(arguments.batch, arguments.output, true, [&] {
        Request own = request;
        own.network = std::make_shared<learn::Tcadgen>();
        own.openLibrary = request.provider ? std::make_shared<Library>(request.library) : nullptr;
        return [own, worker = warmKernel()](const Record& record, const QString& path) {
            return generateOne(*worker, own, {record.spec()}, path);
        };
    });
}

Report runCheck(const Arguments& arguments, Kernel& kernel) {
    kernel.warmUp();
    const QString& specification = arguments.instruction;
    if (specification.trimmed().isEmpty())
        throw Error(tr("The specification is empty."));
    const Outcome outcome =
        buildAndCheck(kernel, {{readPart(arguments.input)}, {}}, briefOf(kernel, specification), false);
    Report report = reportOf(outcome.status, outcome.message);
    report["requirements"] = toJson(outcome.requirements, specification);
    return report;
}

Report runRevise(const Arguments& arguments, Kernel& kernel) {
    kernel.warmUp();
    const Project project = readProject(arguments.input);
    const Outcome opened = project.now().outcome(kernel, false);
    if (opened.status == Status::Failed)
        throw Error(opened.message);
    return writeOutcome(kernel, project, project.now().changedBy(arguments.instruction.simplified()),
                        revise(kernel, opened, arguments.instruction, requestOf(arguments)),
                        arguments.output);
}

Report runBuild(const Arguments& arguments, Kernel& kernel) {
    if (arguments.batch.isEmpty()) {
        kernel.warmUp();
        Project project = readProject(arguments.input);
        for (const Parameter& setting : arguments.values) {
            const Part changed = adjusted(kernel, project.part(), setting.name, setting.value);
            addChange(kernel, project,
                      project.now().changedBy(setting, *valueOf(project.part(), setting.name)), changed,
                      arguments.output);
        }
        if (!arguments.material.isEmpty())
            project.material = arguments.material;
        return deliver(kernel, project, arguments.output, arguments.options);
    }
    return runBatch(arguments.batch, arguments.output, true, [] {
        return [worker = warmKernel()](const Record& record, const QString& path) {
            return deliver(*worker, Project::of({}, toPart(record.program(), record.id())), path);
        };
    });
}

Report runSelect(const Arguments& arguments) {
    const Request request = requestOf(arguments);
    if (arguments.batch.isEmpty())
        return selectOne(Library(request.library), arguments.input, request.exemplars, true);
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

Report run(const Arguments& arguments, Kernel& kernel) {
    switch (arguments.command) {
    case Arguments::Generate:
        return runGenerate(arguments, kernel);
    case Arguments::Check:
        return runCheck(arguments, kernel);
    case Arguments::Revise:
        return runRevise(arguments, kernel);
    case Arguments::Build:
        return runBuild(arguments, kernel);
    case Arguments::Select:
        return runSelect(arguments);
    case Arguments::Compare:
        return runCompare(arguments, kernel);
    case Arguments::Bench:
        return runBench(arguments);
    case Arguments::Annotate:
        return runAnnotate(arguments);
    case Arguments::Train:
        return runTrain(arguments);
    case Arguments::TuningSets:
        return runTuningSets(arguments);
    case Arguments::Loops:
        return runLoops(arguments, kernel);
    case Arguments::Edit:
        return runEdit(arguments, kernel);
    default:
        return runLibraryAdd(arguments);
    }
}

} // namespace tessera::cli
