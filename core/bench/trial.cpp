#include "bench/trial.h"

#include "formats/cadquery_writer.h"
#include "generate/learned_engines.h"
#include "learn/refinement.h"
#include "metrics/sequences.h"
#include "picture/drawing.h"
#include "support/files.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace tessera {
namespace {

constexpr int pictureSide = 128;
constexpr int titleLength = 200;
/// Below this IoU a part is wrong.
constexpr double rightOverlap = 0.95;

/// What an engine made of a case.
struct Answer {
    std::optional<Part> part;
    QString failure;
    QString status; ///< What the reader said of its own part.
    std::optional<double> tilingRatio;
    Json details;
    learn::Confidences confidences;
    Ccs written; ///< Where a model wrote the commands itself.
};

/// Whatever DeepCAD's limits. None for a part that is not straight extrusions. `mesh` is null if it did not
/// build.
Ccs commandsOf(const Part& part, const Mesh* mesh) {
    try {
        return (mesh ? encodeCcs(part, std::make_from_tuple<Box3>(mesh->bounds())) : learn::codingOf(part))
            .rows;
    } catch (const Error&) {
        return {};
    }
}

/// A part that is not straight extrusions has no commands to score, but one that is missing scores 0.
void addSequenceScores(Json& json, const Case& given, const Answer& answer, const Mesh* mesh) {
    const Ccs commands =
        answer.part && answer.written.empty() ? commandsOf(*answer.part, mesh) : answer.written;
    if (!given.commands.empty() && (!commands.empty() || (!answer.part && !answer.tilingRatio)))
        json["ccs"] =
            sequenceScores(given.commands, commands, learn::runningConfidences(answer.confidences, commands));
}

Verdict verdictFor(const BuildError& error, bool isScript) {
    static const QStringList syntax{u"SyntaxError"_s, u"IndentationError"_s, u"TabError"_s};
    static const QStringList misuse{u"AttributeError"_s,    u"TypeError"_s,     u"NameError"_s,
                                    u"UnboundLocalError"_s, u"ImportError"_s,   u"ModuleNotFoundError"_s,
                                    u"KeyError"_s,          u"DispatchError"_s, u"ParseException"_s};
    return !isScript                       ? Verdict::Geometry
           : syntax.contains(error.raised) ? Verdict::Syntax
           : misuse.contains(error.raised) ? Verdict::ApiMisuse
                                           : Verdict::Geometry;
}

Verdict verdictFor(const Scores& scores) {
    const TrueSizeScores& size = scores.trueSize;
    if (!scores.dst.iou)
        return scores.dst.cd < 2 * scores.floors.cd ? Verdict::Right : Verdict::Wrong;
    if (*scores.dst.iou < rightOverlap || size.holes->first != size.holes->second)
        return Verdict::Wrong;
    return *size.iou < rightOverlap ? Verdict::WrongSize : Verdict::Right;
}

/// The paper's three measures: words, faces and edges, and CadQuery operations.
Json complexityOf(const Case& given) {
    static const QRegularExpression call(uR"(\.\w+\()"_s);
    const Part part = toPart(*given.program, {});
    return {splitWords(given.specification).spans.size(), given.reference->specimen().complexity,
            hasProgram(part) ? writeCadQuery(part).count(call) : 0};
}

Answer answerFrom(const Outcome& outcome) {
    Answer answer{.failure = outcome.message,
                  .status = nameOf(outcome.status),
                  .confidences = outcome.draft.confidences};
    if (!outcome.draft.part.features.empty())
        answer.part = outcome.draft.part;
    return answer;
}

Json detailsOf(const Prompt& prompt, const ModelReply& reply) {
    return {{"prompt", prompt.system + u"\n\n"_s + prompt.user}, {"reply", reply.text}};
}

Answer learnedAnswer(Examiner& examiner, const Case& given, const Arm& arm, const std::stop_token& stop) {
    Request request{.specification = given.specification,
                    .engine = EngineKind(engineNames().indexOf(arm.engine)),
                    .weights = arm.weights,
                    .network = examiner.network};
    Json details;
    std::optional<Error>
        silence; // The engine would go on with its draft, but the case has to be tried again.
    request.ask = [&](const Prompt& prompt) {
        try {
            const ModelReply reply = examiner.replies.to(arm.provider, prompt, stop);
            details = detailsOf(prompt, reply);
            return reply.text;
        } catch (const Error& error) {
            silence = error;
            throw;
        }
    };
    Answer answer = answerFrom(generate(examiner.kernel, request, stop));
    if (silence)
        throw Error(*silence);
    answer.details = details;
    return answer;
}

Answer ccsAnswer(Examiner& examiner, const Case& given, const Arm& arm, const std::stop_token& stop) {
    const Prompt prompt = ccsPrompt(given.specification);
    const ModelReply reply = examiner.replies.to(arm.provider, prompt, stop);
    Answer answer{.failure = reply.fault, .details = detailsOf(prompt, reply)};
    try {
        if (reply.fault.isEmpty()) {
            answer.written = learn::ccsIn(reply.text);
            answer.part = decodeCcs(answer.written);
        }
    } catch (const Error& error) {
        answer.failure = error.message();
    }
    return answer;
}

Answer modelAnswer(Examiner& examiner, const Case& given, const Arm& arm, const std::stop_token& stop) {
    std::vector<Demonstration> demonstrations;
    if (arm.k > 0 && strategyNames().contains(arm.strategy)) {
        const Library& library =
            examiner.library ? *examiner.library : examiner.library.emplace(examiner.libraryPath);
        const SelectOptions options{arm.k,
                                    {},
                                    library.twinsOf({given.id, given.specification, *given.program}),
                                    static_cast<Strategy>(strategyNames().indexOf(arm.strategy)),
                                    examiner.embedder};
        demonstrations = demonstrationsOf(library.select(given.specification, options).exemplars);
    }
    const ModelReply reply = examiner.replies.to(arm.provider, given.specification, demonstrations, stop);
    demonstrations.resize(reply.shown);
    Answer answer{.failure = reply.fault,
                  .details = detailsOf(dstPrompt(given.specification, demonstrations), reply)};
    answer.details["exemplars"] = Json::array();
    QStringList ids;
    for (const Demonstration& shown : demonstrations) {
        answer.details["exemplars"].push_back({{"id", shown.id}, {"spec", shown.spec}});
        ids << shown.id;
    }
    answer.tilingRatio = ids.isEmpty() ? 0 : examiner.library->tilingRatio(given.specification, ids);
    try {
        if (reply.fault.isEmpty())
            answer.part = partOf(u"Script"_s, Script{extractCode(reply.text)});
    } catch (const Error& error) {
        answer.failure = error.message();
    }
    return answer;
}

Answer answerOf(Examiner& examiner, const Case& given, const Arm& arm, const std::optional<Program>& stored,
                const std::stop_token& stop) {
    if (stored) {
        try {
            return {toPart(*stored, u"Script"_s)};
        } catch (const Error& error) {
            return {.failure = error.message()};
        }
    }
    if (arm.engine == u"tcadgen" || arm.engine == u"cadllm")
        return learnedAnswer(examiner, given, arm, stop);
    if (arm.engine == u"ccs")
        return ccsAnswer(examiner, given, arm, stop);
    Answer offline =
        arm.engine == u"model"
            ? Answer()
            : answerFrom(generate(examiner.kernel, {given.specification, EngineKind::Reader}, stop));
    if (arm.engine == u"reader" || offline.status == u"ok")
        return offline;
    Answer modelled = modelAnswer(examiner, given, arm, stop);
    const bool builds =
        modelled.part &&
        (!offline.part ||
         buildDraft(examiner.kernel, {{*modelled.part}, {}}, false, stop).status != Status::Failed);
    return builds || !offline.part ? modelled : offline;
}

void addFailure(Json& json, const Reference& reference, Verdict verdict, const QString& message,
                bool hasRun) {
    json.update({{"verdict", verdictKeys()[int(verdict)]}, {"message", message}, {"runs", hasRun}});
    json.update(toJson(reference.penalty()));
    json["true_size"] = {{"iou", 0}};
}

QString textOf(const Record& record, const QString& name) {
    const auto found =
        record.json().is_object() ? record.json().find(name.toStdString()) : record.json().end();
    return found != record.json().end() && found->is_string() ? found->get<QString>()
                                                              : textField(record.json(), "/spec");
}

} // namespace

QString Arm::name() const {
    QStringList parts{engine == u"model" ? QString() : engine, QFileInfo(weights).fileName(), provider.model,
                      strategy};
    if (k > 0)
        parts << u"k=%1"_s.arg(k);
    parts.removeAll(QString());
    return parts.join(u", "_s);
}

Case Case::of(const Record& record, const QString& field, Kernel& kernel, const Run& run,
              const std::stop_token& stop) {
    Case made{record.id(), record.line(), textOf(record, field), textField(record.json(), "/tier").toLower()};
    try {
        made.program = record.program();
        const Part truth = toPart(*made.program, made.id);
        made.reference = std::make_shared<Reference>(specimenOf(kernel, truth, stop));
        made.commands = commandsOf(truth, &made.reference->specimen().mesh);
    } catch (const Error& error) {
        made.problem = error.message();
        return made;
    }
    made.picture = run.store(drawMesh(made.reference->specimen().mesh, pictureSide).png(), u"png"_s);
    return made;
}

Result Examiner::examine(const Case& given, const Arm& arm, const std::optional<Program>& stored,
                         const std::stop_token& stop) {
    Json json{{"id", given.id},
              {"arm", arm.name()},
              {"engine", arm.engine},
              {"model", arm.provider.model},
              {"strategy", arm.strategy},
              {"k", arm.k},
              {"weights", arm.weights},
              {"verdict", verdictKeys()[int(Verdict::NoReference)]},
              {"message", given.problem},
              {"line", given.line},
              {"title", given.specification.simplified().left(titleLength)},
              {"given_tier", given.tier},
              {"reference_picture", given.picture}};
    if (!given.reference)
        return {json};
    json["complexity"] = complexityOf(given);
    QElapsedTimer timer;
    timer.start();
    Answer answer;
    try {
        answer = answerOf(*this, given, arm, stored, stop);
    } catch (const Error& error) {
        json.update({{"verdict", verdictKeys()[int(Verdict::Unanswered)]}, {"message", error.message()}});
        return {json};
    }
    json.update({{"status", answer.status},
                 {"tiling_ratio", answer.tilingRatio},
                 {"seconds", double(timer.elapsed()) / 1000}});
    answer.details["spec"] = given.specification;
    if (answer.part && hasProgram(*answer.part))
        answer.details["code"] = writeCadQuery(*answer.part);
    json["details"] = run.store(dumpJson(answer.details), u"json"_s);
    if (!answer.part) {
        addFailure(json, *given.reference, Verdict::Syntax, answer.failure, false);
        addSequenceScores(json, given, answer, nullptr);
        return {json};
    }
    try {
        const Specimen specimen = specimenOf(kernel, *answer.part, stop);
        const Scores scores = given.reference->score(specimen);
        json.update({{"verdict", verdictKeys()[int(verdictFor(scores))]},
                     {"message", answer.failure},
                     {"runs", true},
                     {"picture", run.store(drawMesh(specimen.mesh, pictureSide).png(), u"png"_s)}});
        json.update(toJson(scores));
        addSequenceScores(json, given, answer, &specimen.mesh);
    } catch (const BuildError& error) {
        const bool isScript = answer.part->base<Script>();
        addFailure(json, *given.reference, verdictFor(error, isScript), error.message(),
                   isScript && error.raised.isEmpty());
        json["error_line"] = error.line;
        addSequenceScores(json, given, answer, nullptr);
    }
    return {json};
}

QString fingerprintOf(const Record& record, const QString& field, const std::optional<Program>& stored) {
    return digestOf(dumpJson(record.json()) + field.toUtf8() + (stored ? stored->bytes : QByteArray()));
}

Record recordOf(const Run& run, const Result& result) {
    const QString path = run.folder().filePath(textField(run.setup(), "/cases"));
    const QString id = result.json.contains("case") ? result.text("/case") : result.id();
    std::optional<Record> found;
    forEachRecord(path, [&](const Record& record) { found = !found && record.id() == id ? record : found; });
    if (!found)
        throw Error(tr("%1 no longer has the case “%2”.").arg(path, id));
    return *found;
}

} // namespace tessera
