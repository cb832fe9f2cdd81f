#include "reader/prose/leftovers.h"

#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

constexpr std::string_view glue = "q|verb|outline|mark|again|plane|callout|standard|counted|sharp";

/// Such as " on 22 mm" for the fit in "Ø22 H7", since a feature has several sizes.
QString sizeBefore(const Thing& thing, const Detail& callout) {
    for (const Detail& size : thing.details)
        if (const int gap = callout.span.begin - size.span.end;
            callout.is("callout") && size.is("size") && gap >= 0 && gap <= 1)
            return isClose(size.value, size.written * millimetresPer(Unit::Inch))
                       ? u" on %1 in"_s.arg(shortNumber(size.written))
                       : u" on %1 mm"_s.arg(shortNumber(size.value));
    return {};
}

/// Words that hold for any part that was built as the reader builds it.
bool goesWithoutSaying(const Thing& thing, const Detail& detail, bool isBody) {
    if (detail.is(glue))
        return !detail.is("q other") || thing.is("solid");
    // A word for a size with no number may tie it to another, unless a standard gives it.
    if (detail.is("dim|adj"))
        return thing.has("flag nominal|same") || thing.has("standard") || thing.is("n:seat|n:bearing") ||
               !(thing.isGuessed || thing.isCentredByDefault);
    if (detail.is("qual|dir"))
        return detail.is("outer|overall|section|vertical|horizontal|near|broad|long");
    if (detail.is("flag ground|upright|nominal|only|first|next|including|same|weak|lowered|both") ||
        detail.is("site part known along|across") || detail.is("site origin|centre !to") ||
        detail.is("run weak") || detail.is("facing side|edge|long|x") || detail.is("site stacked"))
        return true;
    if (thing.is("solid"))
        return detail.is("run !across") || detail.is("flag flat") ||
               (detail.is("site top|bottom|part|face|outer !corner|cut|end|edge|side|one|other|inner") &&
                (isBody || !detail.is("bottom !part"))) ||
               (detail.is("site around") && thing.has("size wall")) ||
               (detail.is("shape rectangle") && !thing.has("size diameter")) || detail.is("shape blunt") ||
               detail.is("flag pipe|through|point") || (detail.is("flag even") && thing.is("section")) ||
               (detail.is("flag hollow") && (thing.has("size inner|wall") || thing.is("tube")));
    return detail.is("run full pierced") || detail.is("site part known|pierced") ||
           detail.is("shape blunt") || detail.is("site outer face");
}

/// Whether a number that nothing took says again what the part already has.
bool restates(const Workshop& shop, const Thing& thing, const Detail& detail) {
    const bool isLoose = detail.is("size bare !aside") && detail.chain == 0;
    std::vector<double> known = isLoose && !thing.is("treat") ? std::vector<double>() : thing.implied;
    for (const Detail& other : thing.details) {
        const bool hasSameRole =
            std::ranges::any_of(std::array{"length", "width", "height|extent", "thickness|extent", "depth",
                                           "diameter|radius", "wall", "pitch", "pcd", "angle", "side"},
                                [&](const char* role) { return detail.is(role) && other.is(role); });
        const bool isOfChain = other.is("bare") && (detail.chain != other.chain || thing.is("treat")) &&
                               !detail.is("from|at") && !isLoose;
        if (other.used && other.is("size|from") &&
            (detail.is("aside|hint|extent") || hasSameRole || isOfChain))
            known.push_back(other.value);
    }
    const Box all = shop.pieces.empty() ? Box() : shop.bounds();
    for (const Piece& piece : shop.pieces) {
        if (thing.features.empty() ||
            std::ranges::find(thing.features, piece.feature) == thing.features.end())
            continue;
        for (int axis = 0; axis < 3; ++axis) {
            if (detail.is("overall|aside") || (detail.axis() == axis && detail.is("size")))
                known.insert(known.end(), {all[axis].length(), piece.box[axis].length()});
            for (const Place& copy : piece.copies) {
                const Range range = piece.box[axis] + copy[axis];
                const double middle = range.middle().value();
                if (detail.is("at") && detail.axis() == axis)
                    known.insert(known.end(), {middle, range.low.value(), range.high.value()});
                if (detail.is("from"))
                    known.insert(known.end(),
                                 {middle - all[axis].low.value(), all[axis].high.value() - middle,
                                  std::abs(middle - all[axis].middle().value())});
            }
        }
    }
    const bool mayBeHalf = detail.is("radius|half") || detail.is("from centre") || detail.is("at x");
    return std::ranges::any_of(known, [&](double value) {
        return isClose(value, detail.value, 3e-3) || (mayBeHalf && isClose(value, detail.value * 2, 3e-3)) ||
               (detail.is("diameter") && thing.has("size radius") && isClose(value * 2, detail.value, 3e-3));
    });
}

/// A word for a size whose number went to the word after it, as in "diameter 8 deep 20".
bool isRobbed(const Thing& thing, const Detail& word) {
    return word.is("dim") && &word != &thing.details.back() && (&word)[1].is("size !bare") &&
           (&word)[1].span.begin <= word.span.end + 1;
}

void settleThing(Workshop& shop, Thing& thing, Unit bareUnit, std::vector<Span>& unused) {
    Reading& reading = shop.reading;
    const std::vector<Id>& features = thing.owner ? thing.owner->features : thing.features;
    if (!thing.head.used) {
        unused.push_back(thing.span());
        for (const Detail& detail : thing.details)
            if (!detail.used && !detail.is(glue))
                unused.push_back(detail.span);
        return;
    }
    const auto state = [&](Span span, Fact::Aspect aspect) {
        for (const Id feature : features)
            if (!span.empty() && (reading.facts.empty() || reading.facts.back().span != span ||
                                  reading.facts.back().feature != feature))
                reading.facts.push_back({span, feature, aspect});
    };
    state(thing.head.span, Fact::Name);
    for (const Detail& detail : thing.details) {
        if (detail.is("callout") || (detail.is("thread") && !detail.used && thing.is("solid")))
            thing.callouts << detail.span.in(shop.text()) + sizeBefore(thing, detail);
        if (detail.used || (detail.is("size|from|at|hint") && restates(shop, thing, detail)) ||
            (detail.is("thread|fine") && thing.is("solid") && !thing.is("tube"))) {
            state(detail.span, detail.aspect);
        } else if (isRobbed(thing, detail) || !goesWithoutSaying(thing, detail, &thing == shop.body)) {
            unused.push_back(detail.span);
            thing.isGuessed = true;
        }
        if (detail.used && detail.unitInDoubt)
            reading.assume(bareUnit == Unit::Inch         ? tr("Numbers without a unit are inches.")
                           : bareUnit == Unit::Centimetre ? tr("Numbers without a unit are centimetres.")
                                                          : tr("Numbers without a unit are millimetres."),
                           detail.span);
    }
    if (thing.isGuessed)
        reading.guessed.insert(reading.guessed.end(), features.begin(), features.end());
    if (!features.empty())
        reading.part.find(features.front())->callouts += thing.callouts;
}

} // namespace

void noteMentions(Workshop& shop, Thing& thing) {
    const Detail* count = thing.find("count !rows|columns|teeth|sides|corners");
    const bool isRoundHole = thing.is("hole") && !thing.has("shape !round") && !thing.has("size flats|side");
    for (const Detail* size : thing.all("size !angle|pcd|corners|diagonal|semi|ratio")) {
        // A stray number may be a count or a clearance, and a polygon's circle is on no face.
        if (size->is("bare spelled") || (size->is("spelled") && size->value == 1) ||
            (size->is("bare") && size->chain == 0 && size->clause != thing.head.clause) ||
            (size->is("diameter|radius") &&
             (thing.has("shape polygon|star|triangle") || thing.has("count teeth|sides"))))
            continue;
        const bool isOfHole =
            isRoundHole &&
            size == (thing.find("size diameter") ? thing.find("size diameter") : thing.find("size bare")) &&
            size->clause == thing.head.clause;
        const Mention::Kind kind = size->is("radius")                 ? Mention::Radius
                                   : size->is("diameter") || isOfHole ? Mention::Diameter
                                                                      : Mention::Length;
        const bool isCounted = isOfHole && count && count->clause == size->clause;
        shop.reading.mentions.push_back(
            {size->span, kind, size->value, isCounted ? int(std::min(count->value, 1e6)) : int(isOfHole)});
    }
    for (const Detail* distance : thing.all("from !part|toward"))
        shop.reading.mentions.push_back({distance->span, Mention::Length, distance->value});
}

void addNotes(Workshop& shop, const std::vector<Span>& spans) {
    std::vector<Remark>& notes = shop.reading.notes;
    for (Span span : spans) {
        if (!notes.empty() && span.begin >= notes.back().span.begin &&
            span.begin <= notes.back().span.end + 1) {
            span = span | notes.back().span;
            notes.pop_back();
        }
        notes.push_back({quote(shop.text(), span), span});
    }
}

void settle(Workshop& shop, std::vector<Span> unused, Unit bareUnit) {
    for (Thing& thing : shop.things)
        settleThing(shop, thing, bareUnit, unused);
    const bool isHollow =
        std::ranges::any_of(shop.pieces, [](const Piece& piece) { return piece.isCut || piece.inside; });
    if (!shop.pieces.empty() && shop.body->is("tube|frame !elbow|cone|torus") && !isHollow &&
        shop.reading.unmet.empty() && !shop.anywhere("flag revolved|swept"))
        shop.reading.unmet.push_back(
            {tr("The inside of “%1” has no size.").arg(shop.nameOf(*shop.body)), shop.body->span()});
    std::erase_if(unused, [](Span span) { return span.empty(); });
    shop.reading.leaveUnused(shop.text(), unused);
}

} // namespace tessera::prose
