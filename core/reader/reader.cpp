#include "reader/reader.h"

#include "reader/prose/prose.h"
#include "reader/steps/steps.h"
#include "support/error.h"

namespace tessera {
namespace {

int coverage(const Reading& reading) {
    int letters = 0;
    for (const Fact& fact : reading.facts)
        letters += fact.span.end - fact.span.begin;
    return letters;
}

Reading better(const QString& specification, const std::vector<Token>& tokens) {
    steps::Result steps = steps::read(specification, tokens);
    if (steps.reading.complete() || (steps.hasCoordinates && !steps.reading.part.features.empty()))
        return std::move(steps.reading);
    Reading prose = prose::read(specification, tokens);
    const bool stepsWin = !prose.complete() && !steps.reading.part.features.empty() &&
                          coverage(steps.reading) > coverage(prose);
    return stepsWin ? std::move(steps.reading) : std::move(prose);
}

} // namespace

Reading readSpecification(const QString& specification) {
    if (specification.size() > longestSpecification)
        throw Error(tr("A specification may have at most %1 characters.").arg(longestSpecification));
    Reading reading = better(specification, tokenise(specification));
    std::ranges::stable_sort(reading.unmet, {}, &Remark::span);
    return reading;
}

} // namespace tessera
