#include "project/project.h"

#include "generate/rebuild.h"
#include "support/numbers.h"

namespace tessera {

Origin Origin::changedBy(const QString& words) const {
    return {Edit, u"“%1”"_s.arg(words), specification, true, givenValues};
}

Origin Origin::changedBy(const tessera::Parameter& setting, double old) const {
    Origin next{Parameter, u"%1 = %2"_s.arg(setting.name, shortNumber(setting.value)), specification,
                isEdited, givenValues};
    if (next.givenValues.try_emplace(setting.name, old).first->second == setting.value)
        next.givenValues.erase(setting.name);
    return next;
}

std::shared_ptr<const Step> Step::of(const Origin& origin, const Outcome& outcome) {
    Step step{origin, outcome.engine, outcome.draft, outcome.brief != nullptr};
    for (const Requirement& requirement : outcome.requirements)
        if (requirement.state == Requirement::Changed)
            step.overruled.push_back(requirement.words);
    // Words that are also unmet must not come back as overruled.
    for (const Requirement& requirement : outcome.requirements)
        if (requirement.state == Requirement::Unmet)
            std::erase(step.overruled, requirement.words);
    return std::make_shared<Step>(std::move(step));
}

Outcome Step::outcome(Kernel& kernel, bool mesh, const std::stop_token& stop) const {
    const std::shared_ptr<const Brief> brief = isChecked ? briefOf(kernel, specification, stop) : nullptr;
    Outcome built = buildDraft(kernel, draft, mesh, stop);
    built.engine = engine;
    built.brief = brief;
    recheck(built,
            [this](const Requirement& unmet) { return std::ranges::count(overruled, unmet.words) > 0; });
    return built;
}

Project Project::of(const Origin& origin, Part part) {
    return {.steps = {std::make_shared<Step>(Step{origin, EngineKind::Reader, {{std::move(part)}}})}};
}

const Step& Project::now() const {
    if (steps.empty())
        throw Error(tr("The project has no part yet."));
    return *steps[current];
}

void Project::add(std::shared_ptr<const Step> step) {
    steps.resize(std::min(steps.size(), current + 1));
    steps.push_back(std::move(step));
    steps.erase(steps.begin(), steps.end() - std::ptrdiff_t(std::min(steps.size(), mostSteps)));
    current = steps.size() - 1;
}

} // namespace tessera
