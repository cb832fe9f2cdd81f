#include "generate/learned_engines.h"

#include "learn/drafting.h"
#include "learn/passage.h"
#include "learn/refinement.h"
#include "support/files.h"
#include "support/numbers.h"

namespace tessera {
namespace {

QString descriptionsOf(const QString& specification) {
    const QString appearance = learn::passageOf(specification).appearance.join(u' ');
    return u"Parameter description:\n"_s + specification.trimmed() +
           (appearance.isEmpty() ? QString() : u"\n\nAppearance keywords: "_s + appearance);
}

} // namespace

Draft draftWithNetwork(learn::Tcadgen& network, const QString& specification, const QString& weights,
                       const std::stop_token& stop) {
    learn::Drafted drafted = learn::draftOf(network.guess(specification, weights, stop));
    if (drafted.part.features.empty())
        throw Error(tr("TCADGen found no closed outline in this text."));
    Draft draft{{std::move(drafted.part)}, {}, std::move(drafted.confidences)};
    for (const auto& [feature, span] : drafted.words)
        draft.facts.push_back({span, feature});
    if (drafted.loopsLost > 0)
        draft.unmet.push_back(
            {tr("TCADGen drew %1 loops that enclose nothing or cross themselves. They are left out.")
                 .arg(drafted.loopsLost)});
    return draft;
}

Prompt refinementPrompt(const QString& specification, const Draft& draft) {
    const CcsCoding coding = learn::codingOf(draft.part);
    return {readText(u":/prompts/ccs.txt"_s).trimmed(),
            readText(u":/prompts/refinement.txt"_s)
                .trimmed()
                .arg(descriptionsOf(specification), shortNumber(coding.scale),
                     learn::annotatedCcs(coding.rows, draft.confidences), shortNumber(learn::trusted))};
}

Prompt ccsPrompt(const QString& specification) {
    return {readText(u":/prompts/ccs.txt"_s).trimmed(),
            descriptionsOf(specification) + u"\n\nWrite this part's sequence."_s};
}

Draft refinedBy(const QString& reply, const QString& specification, const Draft& draft) {
    const Ccs answer = learn::ccsIn(reply);
    const CcsCoding coding = learn::codingOf(draft.part);
    Draft refined = draft;
    refined.refinement = Refinement{coding.rows, answer};
    if (answer == coding.rows)
        return refined;
    learn::Restored restored = learn::restore(answer, draft.part, specification);
    refined = {{std::move(restored.part)}, {}, {}, Refinement{coding.rows, answer, restored.changed}};
    if (restored.onGrid > 0)
        refined.assumptions.push_back(
            {tr("%1 of the model's values are not in the text, so they lie on its grid of %2 mm.")
                 .arg(QString::number(restored.onGrid), shortNumber(1 / (128 * coding.scale)))});
    return refined;
}

} // namespace tessera
