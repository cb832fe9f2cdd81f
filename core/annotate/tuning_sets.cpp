#include "annotate/tuning_sets.h"

#include "edit/infill.h"
#include "formats/extrusions.h"
#include "formats/flexcad.h"
#include "generate/learned_engines.h"
#include "learn/dice.h"
#include "learn/refinement.h"
#include "shapes/caption.h"

namespace tessera {
namespace {

constexpr int copies = 4;
constexpr int triesForCopy = 8;
/// Loops on the grid are a little out of true.
constexpr double gridSlack = 0.02;

QByteArray lineOf(const QString& id, const Prompt& prompt, const QString& answer,
                  const Json& more = Json::object()) {
    Json line{{"id", id}, {"messages", messagesOf(prompt)}};
    line["messages"].push_back({{"role", "assistant"}, {"content", answer}});
    line.update(more);
    return dumpJson(line) + '\n';
}

/// Turning or mirroring a complex shape may make its name untrue. Nothing if the grid spoils it.
std::optional<QString> augmented(const Contour& contour, ShapeClass kind, learn::Dice& dice) {
    Motion motion;
    if (kind <= ShapeClass::SteppedRectangle)
        motion = Motion::turning(dice.chance(0.7) ? 90 * dice.below(4) : dice.between(0, 360))
                     .then(dice.chance(0.5) ? Motion::mirroring({1, 0}) : Motion());
    const Box2 box = contour.moved(motion).bounds();
    const double scale = dice.between(0.25, 1) * flexCadTopStep / box.longerSide();
    const Vec2 room = Vec2{flexCadTopStep, flexCadTopStep} - box.size() * scale;
    motion = motion.then(Motion::by(-box.min))
                 .then(Motion::scaling(scale))
                 .then(Motion::by({room.x * dice.share(), room.y * dice.share()}));
    try {
        const QString text = writeFlexCadLoop(contour.moved(motion));
        return classOf(readFlexCadLoop(text), gridSlack) == kind ? std::optional(text) : std::nullopt;
    } catch (const Error&) {
        return {};
    }
}

void addLoop(std::array<TuningSet, 2>& sets, const QString& id, const Part& part, const Loop& loop,
             learn::Dice& dice) {
    const FlexCadText masked = writeFlexCad(part, loop.id);
    const QString text = writeFlexCadLoop(Contour::of(loop).moved(masked.toGrid()));
    const Contour onGrid = readFlexCadLoop(text);
    const ShapeClass kind = classOf(onGrid, gridSlack);
    if (kind == ShapeClass::Other)
        return;
    const Json caption{{"caption", nameOf(kind)}};
    const Prompt alone = loopPrompt(nameOf(kind));
    sets[0].lines += lineOf(id, alone, text, caption);
    for (int made = 0, tries = 0; made < copies && tries < copies * triesForCopy; ++tries) {
        if (const std::optional<QString> copy = augmented(Contour::of(loop), kind, dice)) {
            sets[0].lines += lineOf(id, alone, *copy, {{"caption", nameOf(kind)}, {"augmented", true}});
            ++made;
        }
    }
    // A loop that the model also has elsewhere could be copied.
    if (!masked.text.contains(text))
        sets[1].lines += lineOf(id, infillPrompt(masked.text, nameOf(kind), 0), text, caption);
}

} // namespace

TuningSet cadllmSet(const std::vector<Record>& records, const QString& weights) {
    learn::Tcadgen network;
    network.guess(u"1"_s, weights); // Weights that do not load are no fault of a record.
    TuningSet set;
    for (const Record& record : records) {
        try {
            const Part truth = toPart(record.program(), record.id());
            const Draft draft = draftWithNetwork(network, record.spec(), weights);
            // The answer is read on the draft's grid.
            const Box3 grid = boundsOf(extrusionsOf(draft.part, u"CCS"_s));
            set.lines += lineOf(record.id(), refinementPrompt(record.spec(), draft),
                                writeCcs(encodeCcs(truth, grid).checked()).trimmed());
        } catch (const Error& error) {
            set.skipped << u"%1: %2"_s.arg(record.id(), error.message());
        }
    }
    return set;
}

std::array<TuningSet, 2> geocadSets(const std::vector<Record>& records, std::uint64_t seed) {
    std::array<TuningSet, 2> sets;
    learn::Dice dice(seed);
    for (const Record& record : records) {
        try {
            const Part part = toPart(record.program(), record.id());
            writeFlexCad(part);
            for (const Extrude& extrude : extrusionsOf(part, u"FlexCAD"_s))
                for (const Face& face : extrude.sketch.faces)
                    for (const Loop& loop : face.loops)
                        if (loop.id != 0)
                            addLoop(sets, record.id(), part, loop, dice);
        } catch (const Error& error) {
            sets[1].skipped << u"%1: %2"_s.arg(record.id(), error.message());
        }
    }
    return sets;
}

} // namespace tessera
