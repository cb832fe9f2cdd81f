#include "generate/rebuild.h"

#include "formats/parameters.h"
#include "support/numbers.h"

#include <QRegularExpression>

namespace tessera {
namespace {

bool quotes(const Remark& remark, double value) {
    const QString digits = QRegularExpression::escape(shortNumber(value));
    return remark.text.contains(QRegularExpression(uR"((?<![\d.])%1(?!\.?\d))"_s.arg(digits)));
}

} // namespace

void recheck(Outcome& outcome, const std::function<bool(const Requirement&)>& isMeant) {
    if (!outcome.brief || outcome.status == Status::Failed)
        return;
    const bool isOwn = outcome.engine == EngineKind::Reader;
    outcome.requirements =
        isOwn ? checkOwn(*outcome.brief, outcome.solid) : checkForeign(*outcome.brief, outcome.solid);
    for (Requirement& now : outcome.requirements)
        if (now.state == Requirement::Unmet && isMeant(now))
            std::tie(now.state, now.finding) = std::pair(Requirement::Changed, QString());
    std::ranges::stable_sort(outcome.requirements, {}, &Requirement::state);
    outcome.judge();
}

Outcome rebuild(Kernel& kernel, const Outcome& earlier, Part changed, bool mesh,
                const std::stop_token& stop) {
    Draft draft = earlier.draft;
    const std::vector<Adjustable> values = parametersOf(changed);
    for (const Adjustable& old : parametersOf(draft.part))
        if (const auto now = std::ranges::find(values, old.name, &Adjustable::name);
            now != values.end() && now->value != old.value)
            std::erase_if(draft.assumptions, [&](const Remark& remark) { return quotes(remark, old.value); });
    draft.part = std::move(changed);
    std::erase_if(draft.facts, [&](const Fact& fact) { return !draft.part.find(fact.feature); });

    Outcome outcome = buildDraft(kernel, std::move(draft), mesh, stop);
    outcome.engine = earlier.engine;
    outcome.brief = earlier.brief;
    recheck(outcome, [&](const Requirement& now) {
        return std::ranges::none_of(earlier.requirements, [&](const Requirement& before) {
            return before.text == now.text && before.state == Requirement::Unmet;
        });
    });
    return outcome;
}

} // namespace tessera
