#include "reader/prose/clauses.h"

namespace tessera::prose {
namespace {

constexpr std::array roles{"length", "width", "height", "thickness", "depth", "extent"};

bool isRound(const Thing& thing) {
    return thing.has("size diameter|radius !inner") || thing.has("size flats|corners");
}

} // namespace

bool holds(Clause clause, std::string_view pattern) {
    return std::ranges::any_of(clause, [&](const Detail& detail) { return detail.is(pattern); });
}

int sizeCount(const Thing& thing) {
    return int(std::ranges::count_if(thing.details, [](const Detail& d) {
        return d.is("size !wall|floor|pitch|pattern|square|pcd|angle");
    }));
}

bool suits(const Thing& thing, const Detail& detail) {
    const bool isPlainHole = thing.is("hole") && !thing.has("shape !round");
    if (detail.is("at aside z low|high") && thing.is("bore") && !thing.has("size depth"))
        return false;
    if (detail.is("size wall|floor|stock") || detail.is("flag open|pipe|sealed|hollow|upright|halved") ||
        detail.is("plane"))
        return thing.is("solid") || (detail.is("size floor") && thing.is("pocket") && !thing.has("depth"));
    if (thing.is("treat"))
        return !detail.is("from|at|count|thread") && !detail.is("size !radius|bare|angle") &&
               !detail.is("flag through");
    if (!detail.is("size"))
        return true;
    if (thing.is("recess"))
        return !detail.is("length|width|height|thickness|extent|outer");
    if (thing.is("cut") && detail.is("outer") && !thing.is("groove") && !thing.has("shape annular") &&
        !thing.has("size inner"))
        return false;
    if (thing.is("cut"))
        return !(isPlainHole && detail.is("length|width|height|thickness|outer|overall|side|flats")) &&
               !(detail.is("thickness|extent") && sizeCount(thing) > 1 && !thing.is("taken|reduce")) &&
               !(detail.is("height overall"));
    if (detail.is("overall") && sizeCount(thing) > 1 && thing.has("size length|height|thickness|bare|rise"))
        return false;
    return std::ranges::none_of(
               roles,
               [&](const char* role) { return detail.is(role) && thing.has(std::string("size ") + role); }) &&
           !(detail.is("length|width|height|depth") && !thing.is("tube|section") &&
             std::ranges::count_if(thing.details, [](const Detail& d) { return d.is("size bare"); }) > 2);
}

std::string impliedBy(Clause clause, Thing& thing, bool isBody) {
    const auto size = std::ranges::find_if(clause, [](const Detail& d) {
        return d.is("size diameter|radius|bare|flats|side "
                    "!listed|inner|root|section|top|bottom|big|small|tip|major|minor|onto") ||
               d.is("thread");
    });
    // In "12 wells, each Ø16" the first number is a count.
    if (size == clause.end() ||
        (thing.is("hole many") && clause.front().is("q each") && !thing.has("size diameter")))
        return {};
    if (size->is("bare") && size->chain > 0 && std::ranges::any_of(clause, [&](const Detail& d) {
            return d.is("size angle") && d.chain == size->chain && d.value == 45;
        }))
        return thing.is("treat|recess") && !thing.has("size") ? "" : "treat chamfer";
    if (thing.is("solid") && size->chain > 0 &&
        std::ranges::count(clause, size->chain, &Detail::chain) == 3 && !size->is("inner") &&
        holds(clause, "site") && thing.all("size bare").size() > 2)
        return "thing solid box implied n:block";
    if (thing.is("hole") && thing.has("count") && thing.has("size|thread") &&
        thing.has("size pcd|square|pattern") && holds(clause, "count") && size->is("diameter|thread"))
        return "thing cut hole implied n:hole";
    const char* const hole = "thing cut hole implied n:hole";
    const bool soundsDrilled = holds(clause, "flag through|tapped|clearance") || holds(clause, "count") ||
                               holds(clause, "size depth|pcd") || holds(clause, "from") ||
                               holds(clause, "at !low|high");
    const bool isSecond = std::ranges::any_of(thing.details, [&](const Detail& own) {
        return own.is("size diameter|radius|flats|bare !inner|section") &&
               (thing.is("!solid") || !own.is("bare")) && own.value != size->value &&
               own.value != size->value * 2 && own.value * 2 != size->value;
    });
    if (thing.is("hole") && size->is("diameter") && holds(clause, "art new"))
        return hole;
    if (size->is("flats|side"))
        return thing.is("solid") && holds(clause, "shape") && isRound(thing) && sizeCount(thing) > 1 &&
                       std::ranges::count_if(clause, [](const Detail& d) { return d.is("size"); }) > 1
                   ? "thing solid implied n:step"
                   : "";
    if (size->is("diameter") && thing.is("hole") && thing.has("at") && thing.has("size") &&
        holds(clause, "at"))
        return hole;
    if (size->is("bare|thread"))
        return (holds(clause, "flag through|tapped|clearance") ||
                (size->is("thread") && holds(clause, "count"))) &&
                       size->chain == 0 &&
                       (thing.is("solid")
                            ? thing.isSized()
                            : isSecond || thing.has("flag nominal") || !thing.is("hole|window|slot|keyway"))
                   ? hole
                   : "";
    if (thing.is("treat") || (thing.is("pocket") && holds(clause, "flag through") &&
                              (thing.has("dim|flag outer|nominal") || thing.has("size depth"))))
        return size->is("diameter") ? hole : "";
    if (!thing.is("solid"))
        return size->is("diameter !outer") &&
                       (thing.is("hole|recess|pocket")
                            ? isSecond
                            : soundsDrilled && sizeCount(thing) > 1 && !holds(clause, "size depth"))
                   ? hole
                   : "";
    if (size->is("diameter") && (thing.is("cone") || thing.has("shape conical")) && sizeCount(thing) > 2 &&
        holds(clause, "flag through"))
        return hole;
    if (size->is("radius") || thing.is("cone|torus|loft|elbow") || thing.has("shape conical|star") ||
        thing.has("count teeth"))
        return {};
    if ((soundsDrilled && (isSecond || sizeCount(thing) > 1)) ||
        (holds(clause, "count") && !thing.is("many|step") && !thing.has("count") && !isBody) ||
        (!isRound(thing) && sizeCount(thing) > 2))
        return hole;
    return isSecond && (sizeCount(thing) > 1 || thing.has("at low")) ? "thing solid round implied n:step"
                                                                     : "";
}

} // namespace tessera::prose
