#include "reader/prose/prose.h"

#include "reader/prose/builders.h"
#include "reader/prose/leftovers.h"
#include "reader/prose/misgivings.h"
#include "support/error.h"

#include <span>

namespace tessera::prose {
namespace {

constexpr size_t mostTokens = 4000;
constexpr size_t mostThings = 300;

bool isDrilled(const Thing& thing) {
    if (thing.has("shape !round") || thing.has("size flats|corners|side|remaining") ||
        (thing.has("size inner") && thing.has("size outer")))
        return false;
    return thing.is("hole|pocket|window|taken") && isRoundThing(thing);
}

/// A treatment has to wait for a cut whose edges it treats, or whose end it is the other of.
bool followsCuts(const Workshop& shop, const Thing& treatment) {
    const Thing* before = &treatment == shop.things.data() ? nullptr : &treatment - 1;
    const bool needsFirstEnd = treatment.has("site other") &&
                               std::any_of(shop.things.data(), &treatment,
                                           [](const Thing& t) { return t.is("cut") && t.has("site one"); });
    return needsFirstEnd || treatment.has("site part cut") ||
           (before && before->is("cut") && before->sentence == treatment.sentence &&
            (!treatment.has("site") || treatment.has("site mouth")));
}

/// A title may hold sizes for the solids that follow, as "110 long" does for a web and its flanges.
bool isOnlyTitle(Workshop& shop, Thing& thing) {
    const bool hasSuccessor = std::any_of(&thing + 1, shop.things.data() + shop.things.size(),
                                          [](const Thing& t) { return t.is("solid") && t.isSized(); });
    if (!hasSuccessor || thing.is("sphere|dome|cone|pyramid|torus|capsule|wedge|loft|elbow") ||
        shop.anywhere("flag revolved|swept") || thing.has("at point"))
        return false;
    if (thing.is("section"))
        return !shop.anywhere("size diameter outer") &&
               std::any_of(&thing + 1, shop.things.data() + shop.things.size(),
                           [](const Thing& t) { return t.is("solid") && t.has("at low x|y"); });
    return !thing.has("size diameter|radius|flats|corners|side") &&
           thing.all("size !overall|wall|floor").size() + thing.all("at low x|y").size() < 2;
}

void lendSizes(Workshop& shop, Thing& title) {
    Thing* first = nullptr;
    for (Thing* later = &title + 1; later != shop.things.data() + shop.things.size(); ++later) {
        if (!later->is("solid") || !later->isSized())
            continue;
        first = first ? first : later;
        for (const Detail* size : title.all("size !overall|wall|floor"))
            if (later->all("size").size() + later->all("at low").size() < (isRoundThing(*later) ? 2U : 3U) ||
                (later->has("at low") && size->axis() >= 0))
                later->details.push_back(*size);
    }
    title.accept("size !overall|wall|floor");
    for (const std::string& name : title.head.names())
        first->head.tag("title:" + name.substr(2));
    first->absorb(title);
}

/// A cut with no size of its own may take one from a standard.
bool mayBeBuilt(Workshop& shop, const Thing& cut) {
    return cut.isSized() || cut.is("keyway") ||
           (cut.is("hole|pocket") && shop.anywhere("standard bearing") && !cut.is("n:compartment")) ||
           (cut.is("hole") && cut.has("flag clearance|tapped") && shop.anywhere("thread")) ||
           (cut.is("window") && shop.anywhere("size wall"));
}

/// "A tube on a flange, open through it" has a bore with no noun of its own.
void addImpliedBores(std::vector<Thing>& things) {
    for (size_t i = 1; i < things.size(); ++i) {
        Thing& tube = things[i];
        if (tube.is("solid") && tube.has("size inner|wall") && tube.has("flag through")) {
            tube.accept("flag through");
            tube.accept("site part pierced|cut");
            things.insert(things.begin() + qsizetype(++i), Thing{{.tags = "thing cut hole bore n:bore"}});
        }
    }
}

/// One wall for a funnel or a reducer is the wall of each of its lengths.
void shareWall(Workshop& shop) {
    const Detail* wall = shop.anywhere("size wall");
    const auto isLength = [](const Thing& thing) {
        return thing.is("solid") && (thing.has("size diameter") || thing.is("cone"));
    };
    if (!wall || shop.anywhere("size inner|floor") || std::ranges::none_of(shop.things, [](const Thing& t) {
            return t.is("cone") || t.has("shape conical");
        }))
        return;
    for (Thing& thing : shop.things)
        if (isLength(thing) && !thing.has("size wall")) {
            thing.details.push_back(*wall);
            thing.head.tag("tube");
        }
}

/// A builder that finds its sizes impossible leaves the thing unmet.
void attempt(Workshop& shop, Thing& thing, void (*builder)(Workshop&, Thing&)) {
    try {
        builder(shop, thing);
    } catch (const Error& error) {
        shop.doubt(thing, tr("“%1”: %2").arg(shop.nameOf(thing), error.message()));
    }
}

void addSolid(Workshop& shop, Thing& thing) {
    const bool isEdgeStep = thing.is("step") && thing.has("site edge");
    if (!shop.pieces.empty() &&
        (thing.is("taken") ||
         ((thing.is("drawn|n:rectangle|n:circle") || isEdgeStep) && thing.has("verb cut")))) {
        thing.head.become(isEdgeStep ? "cut rabbet taken" : "cut taken");
        return;
    }
    shop.resolveRatios(thing);
    // A later solid with no size of its own is more often a second word for an earlier one.
    const size_t sizes = thing.all("size !aside").size() -
                         size_t(thing.has("size bare spelled whole !aside") && thing.all("size").size() == 1);
    if (!shop.pieces.empty() && !thing.has("at|thread|standard") && !thing.is("dome|cone|loft") &&
        sizes < (thing.is("drawn|any") ? 2U : 1U))
        return;
    if (!shop.pieces.empty())
        addAddition(shop, thing);
    else if (isOnlyTitle(shop, thing))
        lendSizes(shop, thing);
    else if (shop.anywhere("size|at|standard"))
        addBody(shop, thing);
    shop.lastSolid = shop.reading.part.features.empty() ? 0 : shop.reading.part.features.back().id;
}

/// A number that stands by itself after a cut with a size, as in "a Ø20 hole, qty 4", is not its depth.
void setLoneNumbersAside(Thing& cut) {
    const int ofOutline = cut.is("hole") || cut.has("size diameter|radius|side") ? 1 : 2;
    for (Detail* size : cut.all("size !depth") | std::views::drop(ofOutline))
        if (size->is("bare !listed|overall|atend|inner|outer") && size->chain == 0 &&
            size->clause != cut.head.clause &&
            std::ranges::count(cut.details, size->clause, &Detail::clause) == 1)
            size->tags = "odd";
}

void addCut(Workshop& shop, Thing& thing) {
    setLoneNumbersAside(thing);
    shop.resolveRatios(thing);
    // A bore with no size is that of a tube, which may go on through the rest.
    const auto tube =
        std::ranges::find_if(shop.pieces, [](const Piece& piece) { return piece.bore && !piece.isCut; });
    if (thing.is("bore|n:opening|n:hole !many") && !thing.isSized() && tube != shop.pieces.end()) {
        if (tube == shop.pieces.begin()) {
            thing.head.used = thing.is("bore|the");
            if (thing.accept("flag through"))
                thing.accept("site part pierced");
            return;
        }
        thing.details.push_back({.tags = "size diameter", .value = tube->bore->value(), .dim = tube->bore});
    }
    if (!mayBeBuilt(shop, thing))
        return;
    if (isDrilled(thing))
        addHole(shop, thing);
    else if (!addShaftCut(shop, thing))
        addRecess(shop, thing);
}

/// Edges are treated before anything is cut, so that "all edges" leaves the holes sharp.
void build(Workshop& shop, std::span<Thing> things) {
    for (Thing& thing : things)
        if (thing.is("solid") && !thing.head.used && (thing.isSized() || thing.is("section")))
            attempt(shop, thing, addSolid);
    if (shop.pieces.empty())
        return;
    // The corners of pockets are drawn with them.
    const auto isOfPocket = [&](const Thing& treatment) {
        return std::ranges::any_of(things, [&](const Thing& thing) {
            return thing.is("cut") && cornerTreatmentOf(shop, thing, "!inner") == &treatment;
        });
    };
    for (Thing& thing : things)
        if (thing.is("treat") && !thing.head.used && !followsCuts(shop, thing) && !isOfPocket(thing))
            attempt(shop, thing, addTreatment);
    for (Thing& thing : things)
        if (thing.is("cut") && !thing.head.used)
            attempt(shop, thing, addCut);
    for (Thing& thing : things)
        if (thing.is("treat") && !thing.head.used && !thing.isGuessed)
            attempt(shop, thing, addTreatment);
}

} // namespace

Reading read(const QString& specification, const std::vector<Token>& tokens, int followUp) {
    if (tokens.size() > mostTokens)
        return {.unmet = {{tr("A description may have at most %1 words.").arg(mostTokens)}}};
    const Details details = detailsOf(specification, tokens);
    const auto split = std::ranges::find_if(
        details.all, [&](const Detail& d) { return followUp > 0 && d.span.begin >= followUp; });
    std::array passes{thingsOf({details.all.begin(), split}), thingsOf({split, details.all.end()}, true)};
    addImpliedBores(passes[0].all);
    if (passes[0].all.size() + passes[1].all.size() > mostThings)
        return {.unmet = {{tr("A description may have at most %1 features.").arg(mostThings)}}};

    // Builders point at things and details while they add more, so there is room for all from the start.
    Workshop shop(specification);
    shop.things.reserve(mostThings);
    shop.reading.assumptions = details.respelled;
    for (Things& pass : passes) {
        const size_t first = shop.things.size();
        for (Thing& thing : pass.all) {
            thing.details.reserve(thing.is("solid|tee") ? 2 * details.all.size() + 100
                                                        : 2 * thing.details.size() + 100);
            thing.sentence += int(first * tokens.size());
            noteMentions(shop, shop.things.emplace_back(std::move(thing)));
        }
        shop.isFollowUp = pass.continues;
        shareWall(shop);
        build(shop, std::span(shop.things).subspan(first));
    }
    if (!shop.pieces.empty())
        addMisgivings(shop, details.all, passes[1].all.empty() ? 0 : passes[0].all.size());
    std::vector<Span> strays = details.lost;
    for (const Things& pass : passes) {
        strays.insert(strays.end(), pass.strays.begin(), pass.strays.end());
        addNotes(shop, pass.notes);
    }
    settle(shop, std::move(strays), details.bareUnit);
    return std::move(shop.reading);
}

} // namespace tessera::prose
