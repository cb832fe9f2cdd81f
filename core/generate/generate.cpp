#include "generate/generate.h"

#include "chat/client.h"
#include "generate/learned_engines.h"
#include "generate/model_engine.h"
#include "reader/reader.h"

namespace tessera {
namespace {

constexpr int mostFaultsTold = 12;

Span hullOf(const std::vector<Span>& spans) {
    return std::reduce(spans.begin(), spans.end(), Span(), std::bit_or());
}

Span wordsOf(const Draft& draft, Id feature) {
    Span words;
    for (const Fact& fact : draft.facts)
        if (fact.feature == feature)
            words = words | fact.span;
    return words;
}

/// A part from the reader or the network goes on without a later feature that fails, and says so.
Outcome buildWhatBuilds(Kernel& kernel, Draft draft, bool mesh, const std::stop_token& stop) {
    constexpr int mostDropped = 8;
    for (int dropped = 0;; ++dropped) {
        Outcome outcome = buildDraft(kernel, std::move(draft), mesh, stop);
        const Id faulty = outcome.faultyFeature;
        if (faulty == 0 || faulty == outcome.draft.part.features.front().id || dropped == mostDropped)
            return outcome;
        draft = std::move(outcome.draft);
        draft.unmet.push_back({outcome.message, wordsOf(draft, faulty)});
        std::erase_if(draft.part.features, [&](const Feature& feature) { return feature.id == faulty; });
        std::erase_if(draft.facts, [&](const Fact& fact) { return fact.feature == faulty; });
    }
}

Outcome askReader(Kernel& kernel, const QString& specification, bool mesh, const std::stop_token& stop) {
    Outcome outcome;
    try {
        outcome = buildWhatBuilds(kernel, {readSpecification(specification), {}}, mesh, stop);
    } catch (const Error& error) {
        outcome.message = error.message();
    }
    Brief brief{specification, outcome.draft};
    if (outcome.status != Status::Failed) {
        brief.box = Box3{outcome.solid.min, outcome.solid.max};
        outcome.requirements = checkOwn(brief, outcome.solid);
        outcome.judge();
        brief.reading.unmet = outcome.unmet();
    }
    outcome.brief = std::make_shared<Brief>(std::move(brief));
    return outcome;
}

/// Higher is better: a solid at all, then few requirements unmet, then many met.
auto meritOf(const Outcome& outcome) {
    const auto count = [&](Requirement::State state) {
        return std::ranges::count(outcome.requirements, state, &Requirement::state);
    };
    return std::tuple(outcome.status != Status::Failed, -count(Requirement::Unmet), count(Requirement::Met));
}

Revision repairOf(const Outcome& outcome) {
    QStringList faults;
    for (const Remark& remark :
         outcome.status == Status::Failed ? std::vector<Remark>{{outcome.message}} : outcome.unmet())
        faults << u"- "_s + remark.text;
    return {outcome.draft.part.base<Script>()->code,
            (outcome.status == Status::Failed
                 ? u"It fails:\n"_s
                 : u"It builds, but measuring the solid shows that it does not meet the specification:\n"_s) +
                faults.mid(0, mostFaultsTold).join(u'\n')};
}

Outcome askModelAndRepair(Kernel& kernel, const Request& request, const std::shared_ptr<const Brief>& brief,
                          const std::stop_token& stop) {
    if (request.provider)
        kernel.warmUpScripts(); // CadQuery loads while the model writes.
    Outcome best;
    int repairs = 0;
    try {
        best = buildAndCheck(kernel, draftWithModel(request, stop), brief, request.mesh, stop);
        for (Revision revision = repairOf(best); best.status != Status::Ok && repairs < request.repairs;) {
            ++repairs;
            Outcome next =
                buildAndCheck(kernel, draftWithModel(request, stop, revision), brief, request.mesh, stop);
            const bool isStuck = next.draft.part.base<Script>()->code == revision.code;
            revision = repairOf(next);
            if (meritOf(next) > meritOf(best))
                best = std::move(next);
            if (isStuck)
                break;
        }
    } catch (const Error& error) {
        if (repairs == 0)
            best.message = error.message();
        else
            best.draft.notes.push_back({tr("A repair came to nothing: %1").arg(error.message())});
    }
    if (repairs > 0)
        best.draft.notes.push_back({tr("This is the best of %1 answers, by the check.").arg(repairs + 1)});
    best.engine = EngineKind::Model;
    return best;
}

void checkAgainst(std::shared_ptr<const Brief> brief, Outcome& outcome) {
    outcome.brief = std::move(brief);
    if (outcome.status != Status::Failed) {
        outcome.requirements = checkForeign(*outcome.brief, outcome.solid);
        outcome.judge();
    }
}

/// A small network can be sure of itself and wrong, so what comes of its draft is whole only if the check
/// says so.
void checkStrictly(Outcome& outcome, const std::shared_ptr<const Brief>& brief) {
    checkAgainst(brief, outcome);
    if (outcome.status == Status::Failed)
        return;
    const QString doubt = tr("This draft could not be checked against all of the text.");
    if ((!brief->reading.complete() ||
         std::ranges::count(outcome.requirements, Requirement::Unchecked, &Requirement::state) > 0) &&
        std::ranges::count(outcome.draft.unmet, doubt, &Remark::text) == 0)
        outcome.draft.unmet.push_back({doubt});
    outcome.judge();
}

Outcome askNetwork(Kernel& kernel, const Request& request, const std::stop_token& stop) {
    const auto network = request.network ? request.network : std::make_shared<learn::Tcadgen>();
    network->warmUp();
    Outcome outcome;
    const std::shared_ptr<const Brief> brief = briefOf(kernel, request.specification, stop);
    try {
        outcome =
            buildWhatBuilds(kernel, draftWithNetwork(*network, request.specification, request.weights, stop),
                            request.mesh, stop);
    } catch (const Error& error) {
        outcome.message = error.message();
    }
    outcome.engine = EngineKind::Tcadgen;
    checkStrictly(outcome, brief);
    return outcome;
}

Outcome refine(Kernel& kernel, const Request& request, Outcome drafted, const std::stop_token& stop) {
    if (drafted.draft.part.features.empty())
        return drafted;
    try {
        const Prompt prompt = refinementPrompt(request.specification, drafted.draft);
        const QString reply =
            request.ask ? request.ask(prompt) : askModel(*request.provider, prompt, stop, request.progress);
        Outcome refined =
            buildDraft(kernel, refinedBy(reply, request.specification, drafted.draft), request.mesh, stop);
        checkStrictly(refined, drafted.brief);
        refined.engine = EngineKind::Cadllm;
        if (meritOf(refined) >= meritOf(drafted))
            return refined;
        drafted.draft.refinement =
            Refinement{refined.draft.refinement->draft, refined.draft.refinement->answer, {}, false};
        drafted.draft.notes.push_back(
            {tr("The draft stays, since the model's version is worse by the check. %1")
                 .arg(refined.message)
                 .trimmed()});
    } catch (const Error& error) {
        drafted.draft.notes.push_back({tr("The model did not help: %1").arg(error.message())});
    }
    return drafted;
}

} // namespace

std::vector<Remark> Outcome::unmet() const {
    std::vector<Remark> all = draft.unmet;
    for (const Id idle : draft.facts.empty() ? std::vector<Id>() : solid.idleCuts)
        all.push_back({tr("%1 removes no material.").arg(draft.part.find(idle)->name), wordsOf(draft, idle)});
    // Steps may draw several bodies, or one within another, but a description is of one part.
    const bool isDescribed = !draft.mentions.empty();
    for (const Id idle : isDescribed ? solid.idleAdds : std::vector<Id>())
        all.push_back({tr("%1 adds no material.").arg(draft.part.find(idle)->name), wordsOf(draft, idle)});
    if (isDescribed && solid.bodies > 1)
        all.push_back({tr("The part is in %1 separate pieces.").arg(solid.bodies)});
    for (const Requirement& requirement : requirements)
        if (requirement.state == Requirement::Unmet)
            all.push_back({requirement.sentence(), hullOf(requirement.words)});
    return all;
}

void Outcome::judge() {
    const std::vector<Remark> all = unmet();
    status = all.empty() ? Status::Ok : Status::Incomplete;
    message = all.empty() ? QString()
              : all.size() == 1
                  ? all.front().text
                  : tr("%1 (and %2 more)").arg(all.front().text, QString::number(all.size() - 1));
}

Outcome buildDraft(Kernel& kernel, Draft draft, bool mesh, const std::stop_token& stop) {
    Outcome outcome{.draft = std::move(draft)};
    if (outcome.draft.part.features.empty()) {
        outcome.message =
            tr("The reader found no body with sizes in this text. Give the part's sizes, or ask a model.");
        return outcome;
    }
    try {
        // A mesh that was imported has a face for each triangle, and nothing to check them against.
        const auto* import = outcome.draft.part.base<Import>();
        outcome.solid =
            kernel
                .build(outcome.draft.part,
                       {.mesh = mesh, .loops = mesh, .exactFaces = !import || import->format != Import::Stl},
                       stop)
                .solid;
        outcome.judge();
    } catch (const BuildError& error) {
        outcome.message = error.message();
        outcome.faultyFeature = error.feature;
        outcome.faultyLine = error.line;
    }
    return outcome;
}

std::shared_ptr<const Brief> briefOf(Kernel& kernel, const QString& specification,
                                     const std::stop_token& stop) {
    return askReader(kernel, specification, false, stop).brief;
}

Outcome buildAndCheck(Kernel& kernel, Draft draft, std::shared_ptr<const Brief> brief, bool mesh,
                      const std::stop_token& stop) {
    Outcome outcome = buildDraft(kernel, std::move(draft), mesh, stop);
    checkAgainst(std::move(brief), outcome);
    return outcome;
}

Outcome generate(Kernel& kernel, const Request& request, const std::stop_token& stop) {
    if (request.specification.trimmed().isEmpty())
        return {.message = tr("The specification is empty.")};
    if (request.engine == EngineKind::Cadllm && !request.provider && !request.ask)
        return {.message = noModelError().message(), .engine = request.engine};
    if (request.engine == EngineKind::Cadllm)
        return refine(kernel, request, askNetwork(kernel, request, stop), stop);
    if (request.engine == EngineKind::Tcadgen)
        return askNetwork(kernel, request, stop);
    Outcome offline =
        askReader(kernel, request.specification, request.mesh && request.engine != EngineKind::Model, stop);
    if (request.engine == EngineKind::Reader ||
        (request.engine == EngineKind::Auto && (offline.status == Status::Ok || !request.provider)))
        return offline;
    Outcome modelled = askModelAndRepair(kernel, request, offline.brief, stop);
    if (request.engine == EngineKind::Model || modelled.status != Status::Failed ||
        offline.status == Status::Failed)
        return modelled;
    offline.message += u'\n' + tr("The model did not help: %1").arg(modelled.message);
    offline.draft.notes.push_back({tr("The model did not help: %1").arg(modelled.message)});
    return offline;
}

QString nameOf(Status status) {
    return status == Status::Ok ? u"ok"_s : status == Status::Incomplete ? u"incomplete"_s : u"failed"_s;
}

const QStringList& engineNames() {
    static const QStringList names{u"auto"_s, u"reader"_s, u"model"_s, u"tcadgen"_s, u"cadllm"_s};
    return names;
}

QString nameOf(EngineKind engine) {
    return engineNames()[int(engine)];
}

} // namespace tessera
