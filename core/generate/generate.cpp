#include "generate/generate.h"

#include "reader/reader.h"

namespace tessera {
namespace {

Span wordsOf(const Draft& draft, Id feature) {
    Span words;
    for (const Fact& fact : draft.facts)
        if (fact.feature == feature)
            words = words | fact.span;
    return words;
}

void markIfUnmet(Outcome& outcome) {
    const std::vector<Remark>& unmet = outcome.draft.unmet;
    if (outcome.status == Status::Failed || unmet.empty())
        return;
    outcome.status = Status::Incomplete;
    outcome.message = unmet.size() == 1
                          ? unmet.front().text
                          : tr("%1 (and %2 more)").arg(unmet.front().text, QString::number(unmet.size() - 1));
}

/// A part from the reader goes on without a later feature that fails, and says so.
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

Outcome attempt(Kernel& kernel, EngineKind kind, const Request& request, const std::stop_token& stop) {
    Outcome outcome;
    try {
        const Engine engine = kind == EngineKind::Model ? draftWithModel : draftWithReader;
        if (kind == EngineKind::Model && request.provider)
            kernel.warmUpScripts(); // CadQuery loads while the model writes.
        outcome = buildWhatBuilds(kernel, engine(request, stop), request.mesh, stop);
    } catch (const Error& error) {
        outcome.message = error.message();
    }
    outcome.engine = kind;
    for (const Id idle : outcome.solid.idleCuts)
        outcome.draft.unmet.push_back({tr("%1 removes no material.").arg(outcome.draft.part.find(idle)->name),
                                       wordsOf(outcome.draft, idle)});
    markIfUnmet(outcome);
    return outcome;
}

} // namespace

Draft draftWithReader(const Request& request, const std::stop_token& /*stop*/) {
    return {readSpecification(request.specification), {}};
}

Outcome buildDraft(Kernel& kernel, Draft draft, bool mesh, const std::stop_token& stop) {
    Outcome outcome{.draft = std::move(draft)};
    if (outcome.draft.part.features.empty()) {
        outcome.message = tr(
            "The reader found no body with sizes in this text. It knows plates, blocks, cylinders, tubes and "
            "sketch-and-extrude steps; other parts need a model.");
        return outcome;
    }
    try {
        outcome.solid = kernel.build(outcome.draft.part, {.mesh = mesh, .loops = mesh}, stop).solid;
        outcome.status = Status::Ok;
        markIfUnmet(outcome);
    } catch (const BuildError& error) {
        outcome.message = error.message();
        outcome.faultyFeature = error.feature;
        outcome.faultyLine = error.line;
        outcome.raised = error.raised;
    }
    return outcome;
}

Outcome generate(Kernel& kernel, const Request& request, const std::stop_token& stop) {
    if (request.specification.trimmed().isEmpty())
        return {.message = tr("The specification is empty.")};
    if (request.engine != EngineKind::Auto)
        return attempt(kernel, request.engine, request, stop);

    Outcome offline = attempt(kernel, EngineKind::Reader, request, stop);
    if (offline.status == Status::Ok || !request.provider)
        return offline;
    Outcome modelled = attempt(kernel, EngineKind::Model, request, stop);
    if (modelled.status != Status::Failed || offline.status == Status::Failed)
        return modelled;
    offline.message += u'\n' + tr("The model did not help: %1").arg(modelled.message);
    offline.draft.notes.push_back({tr("The model did not help: %1").arg(modelled.message)});
    return offline;
}

QString nameOf(Status status) {
    return status == Status::Ok ? u"ok"_s : status == Status::Incomplete ? u"incomplete"_s : u"failed"_s;
}

QString nameOf(EngineKind engine) {
    return engine == EngineKind::Auto ? u"auto"_s : engine == EngineKind::Reader ? u"reader"_s : u"model"_s;
}

} // namespace tessera
