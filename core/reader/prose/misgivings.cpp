#include "reader/prose/misgivings.h"

#include "reader/prose/footprint.h"
#include "support/error.h"

#include <span>

namespace tessera::prose {
namespace {

/// Past this, a reading is too often wrong to be called right, though it uses every word.
constexpr int mostIntricacy = 5;

/// Features count, and so do words that place one by another, since each is a chance to misread.
int intricacyOf(std::span<const Thing> things) {
    int score = 0;
    for (const Thing& thing : things)
        score += 1 + int(thing.has("site part known")) + int(thing.is("cut !hole") || thing.is("solid many"));
    return score;
}

/// "With no hole" and "solid" only go without saying where the part has none.
void doubtDenials(Workshop& shop, const std::vector<Detail>& details) {
    const Piece& body = shop.pieces[0];
    for (const Detail& note : details)
        if (const QString words = note.span.in(shop.text()).toLower();
            note.is("note") && body.inside && (words.endsWith(u"no hole") || words.endsWith(u"no bore")))
            shop.reading.unmet.push_back(
                {tr("The part is hollow, though the text says “%1”.").arg(words), note.span});
}

/// Whether the thing before it is of that sort, and in the same sentence.
bool follows(const Workshop& shop, const Thing& thing, std::string_view sort) {
    return &thing != shop.things.data() && (&thing)[-1].is(sort) && (&thing)[-1].sentence == thing.sentence;
}

/// As the bore in "a hole into the 8 bore" does.
bool repeatsEarlierHole(const Workshop& shop, const Thing& hole) {
    const auto sizeOf = [](const Thing& thing) {
        const auto size =
            std::ranges::find_if(thing.details, [](const Detail& d) { return d.is("size diameter|bare"); });
        return size == thing.details.end() ? 0 : size->value;
    };
    return follows(shop, hole, "hole") && (&hole)[-1].head.clause == hole.head.clause &&
           std::any_of(shop.things.data(), &hole,
                       [&](const Thing& t) { return t.is("hole") && sizeOf(t) == sizeOf(hole); });
}

/// Whether its clause speaks of repeated solids in words that placed nothing.
bool namesManyInPassing(const Workshop& shop, const Thing& cut) {
    return std::ranges::any_of(shop.things, [&](const Thing& other) {
        return other.is("solid many") && std::ranges::any_of(other.details, [&](const Detail& d) {
                   return d.is("again") && d.clause == cut.head.clause;
               });
    });
}

/// Two legs of a chamfer are written as `a x b`.
bool hasStraySize(const Thing& chamfer) {
    std::vector<const Detail*> sizes;
    for (const Detail& detail : chamfer.details)
        if (detail.used && detail.is("size bare"))
            sizes.push_back(&detail);
    return sizes.size() == 2 && sizes[0]->chain != sizes[1]->chain && sizes[0]->value != sizes[1]->value;
}

void doubtThing(Workshop& shop, Thing& thing) {
    const auto doubt = [&](const QString& text) { shop.doubt(thing, text.arg(shop.nameOf(thing))); };
    const bool hasRoundPiece =
        std::ranges::any_of(shop.pieces, [](const Piece& p) { return p.isRound || p.inside; });
    if (thing.is("titled-round") && !hasRoundPiece && !thing.has("shape"))
        doubt(tr("“%1” is built square, but the part's name is that of a round one."));
    if (&thing != shop.body && thing.is("vessel|implied solid") && thing.has("size depth") &&
        !thing.has("size wall|inner"))
        doubt(tr("“%1” is added, but may be meant as a cut."));
    if (thing.is("cut") && thing.has("shape semicircle|quarter") && thing.has("site edge|corner") &&
        !thing.is("groove|notch"))
        doubt(tr("“%1” may not open onto the edge as it should."));
    if (thing.is("solid disc") && !hasRoundPiece && std::ranges::any_of(thing.details, [&](const Detail& d) {
            return d.is("shape") && d.clause != thing.head.clause;
        }))
        doubt(tr("“%1” takes its shape from words that may be about something else."));
    if (thing.is("reduce") && shop.body->has("size between"))
        doubt(tr("“%1” is cut from the length of the part, but may go beyond it."));
    if (thing.is("solid many") && thing.has("q one") && thing.has("hint"))
        doubt(tr("“%1” are all placed alike, but the text may place them one by one."));
    if (thing.is("chamfer") && hasStraySize(thing))
        doubt(tr("“%1” has two sizes, of which one may be a count."));
    if (thing.is("cut") &&
        (thing.has("site part one") || (thing.isCentredByDefault && namesManyInPassing(shop, thing))))
        doubt(tr("“%1” does not say which one it is in."));
    if (thing.is("treat") && shop.pieces[0].isRound &&
        std::ranges::count(shop.pieces, false, &Piece::isCut) > 1 &&
        thing.has("site end !each|many|top|bottom|left|right|big|small|free|tip|part|other") &&
        !thing.has("site part"))
        doubt(tr("“%1” does not say which end."));
    if (thing.is("treat") && follows(shop, thing, "hole") &&
        shop.nameOf(thing).contains(u"lead", Qt::CaseInsensitive) && !thing.has("site cut|mouth|inner"))
        doubt(tr("“%1” may be meant for the hole."));
    if (thing.is("treat") && thing.owner == shop.body && follows(shop, thing, "pocket|window") &&
        !thing.has("site outer|part") && !isRoundThing((&thing)[-1]))
        doubt(tr("“%1” is on the outside, but may be meant for the cut."));
    if (thing.is("hole !implied") && repeatsEarlierHole(shop, thing))
        doubt(tr("“%1” is made again, but may be the earlier hole of that size."));
    if (thing.is("solid") && thing.has("standard bearing") && thing.has("size") && !thing.is("tube") &&
        std::ranges::none_of(shop.things,
                             [](const Thing& t) { return t.is("cut") && !t.has("size diameter"); }) &&
        shop.anywhere("dim") != nullptr)
        doubt(tr("“%1” may lack a size that comes from the bearing."));
}

} // namespace

void addMisgivings(Workshop& shop, const std::vector<Detail>& details, size_t first) {
    const std::span things = std::span(shop.things).subspan(first);
    doubtDenials(shop, details);
    for (Thing& thing : things)
        if (thing.head.used)
            doubtThing(shop, thing);
    if (shop.reading.unmet.empty() && intricacyOf(things) > mostIntricacy)
        shop.reading.unmet.push_back({tr("The text ties several features together, which the reader may have "
                                         "misread. Compare the part with the text.")});
}

} // namespace tessera::prose
