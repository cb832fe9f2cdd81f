#include "reader/prose/things.h"

namespace tessera::prose {
namespace {

bool areOfOneSort(const Thing& one, const Thing& other) {
    for (const char* sort : {"fillet", "chamfer", "counterbore", "countersink", "hole", "keyway", "cut flat",
                             "groove", "slot", "notch|window", "pocket"})
        if (one.is(sort) && other.is(sort))
            return !one.is("bore") || other.is("bore") ||
                   (!other.is("many") && !other.has("from|at|count") && !other.has("run radial"));
    return one.is("solid") && other.is("solid") && likeness(one.head, other.head) > 0;
}

/// "4 holes" are four where they have a size, and else are 4 across.
void settleCounts(Thing& thing) {
    Detail* number = thing.find("size bare whole !listed");
    if (!number || (!thing.is("many") && number->written != 1) || thing.has("count !rows|columns") ||
        number->chain != 0 || number->span.begin > thing.head.span.begin ||
        number->clause != thing.head.clause)
        return;
    const std::string_view own =
        thing.is("hole") ? "size diameter|radius|bare|flats|side|across" : "size !pitch|pcd";
    if (thing.all(own).size() > 1 || thing.has("thread") || thing.has("qual overall")) {
        number->tags = "count";
        number->value = number->written;
    }
}

/// The words before the first solid with sizes name the part, and may say what sort it is.
void mergeTitles(std::vector<Thing>& things) {
    const auto body = std::ranges::find_if(things, [](const Thing& thing) {
        return thing.is("solid") && (thing.isSized() || thing.is("section"));
    });
    for (auto title = things.begin(); body != things.end() && title != body; ++title) {
        if (!title->is("solid"))
            continue;
        const bool tellsSort = body->is("any") || title->is("pyramid|cone|wedge|capsule|torus") ||
                               (title->is("vessel") && title->has("flag open|hollow"));
        if (title->is("cone|pyramid|wedge") && body->is("round|box") && !body->is("any|member|plate"))
            body->head.tag("whole");
        else if (tellsSort)
            body->head.tag(title->head.sort());
        if (title->is("tube|disc") && !title->has("shape"))
            body->head.tag("titled-round");
        for (const std::string& name : title->head.names())
            body->head.tag(body->is("any") ? name : "title:" + name.substr(2));
        std::erase_if(title->details, [&](const Detail& detail) {
            const bool isOfAll = std::any_of(body + 1, things.end(), [](const Thing& later) {
                return later.is("solid") && later.isSized();
            });
            return (detail.is("count !teeth|sides") && title->is("step|n:section|n:tier|n:segment|n:part")) ||
                   (detail.is("shape polygon") && body->is("box") &&
                    body->all("size !wall|floor").size() > 2) ||
                   (detail.is("shape") && ((isOfAll && !body->is("any|base")) || body->has("shape round")));
        });
        body->absorb(*title);
    }
}

/// A channel or a pocket that nothing is cut from is the part itself, and a socket that stands up is a tube.
void settleSorts(std::vector<Thing>& things) {
    for (Thing& thing : things) {
        const auto become = [&](const std::string& sort) { thing.head.become("solid " + sort); };
        const auto hasMember = [&](const char* tags) {
            return std::ranges::any_of(things, [&](const Thing& t) {
                return t.is(tags) && t.has("size") &&
                       std::ranges::count_if(t.details, [](const Detail& d) { return d.is("size"); }) < 3;
            });
        };
        if (thing.is("section !T") && !thing.isSized() && std::ranges::any_of(things, [](const Thing& t) {
                return t.is("solid") && t.has("size diameter") && !t.has("count");
            }))
            become("any");
        else if (&thing != things.data() && thing.is("n:stud|n:bolt|n:screw many") &&
                 thing.has("size diameter") && !thing.has("size length|height|rise|bare") &&
                 thing.has("count"))
            thing.head.become("cut hole");
        else if (thing.is("reduce") &&
                 (&thing == things.data() || (thing.has("site top|bottom") && !thing.has("site end"))))
            become("box");
        else if (thing.is("vessel") && thing.has("flag open") &&
                 (thing.has("flag pipe") || thing.has("site end many|each")))
            become("section U");
        else if (thing.is("n:bracket !section") && &thing == things.data() && hasMember("member leg") &&
                 !thing.has("size bare"))
            become("section L");
        else if (thing.is("solid") && thing.has("size diameter section") &&
                 (thing.is("n:ring") || things[0].is("n:ring")))
            become("torus");
        else if (thing.is("tube") && thing.has("size inner depth") && thing.has("size height"))
            become("vessel round");
        else if (thing.is("window") && thing.has("shape semicircle") && thing.has("site edge"))
            thing.head.become("cut notch");
        else if (thing.is("rabbet") && thing.all("size bare").size() == 2 && thing.has("size depth") &&
                 thing.has("site centre"))
            thing.head.become("cut pocket");
        else if (thing.is("plate|any") && thing.has("flag slope") && thing.has("size atend"))
            become("wedge");
        // A lip that stands out is as thick as its wall.
        if (Detail* wall = thing.is("n:lip") && thing.has("size outer") && thing.has("size rise|height")
                               ? thing.find("size thickness")
                               : nullptr)
            wall->tags = "size wall";
        if (&thing != things.data() && thing.is("solid") && thing.is("vessel|step !the") &&
            thing.has("size depth") && !thing.has("size height|wall|floor|inner") &&
            !thing.has("flag open") && things[0].isSized())
            thing.head.become(thing.is("step") ? "cut rabbet" : "cut pocket");
        const bool isPart =
            &thing == things.data() && thing.is("cut") && thing.isSized() &&
            std::ranges::none_of(things, [](const Thing& t) { return t.is("solid !member") && t.isSized(); });
        if (!isPart && !(thing.is("pocket|hole") && thing.has("size rise") && thing.has("size outer")))
            continue;
        const bool isSection = thing.is("n:channel") &&
                               (thing.has("size thickness") ||
                                std::ranges::none_of(things, [](const Thing& t) { return t.is("slot"); }));
        become(isSection ? "section U" : thing.is("pocket") && isPart ? "vessel" : "");
    }
}

/// "Three steps of diameters 100, 80 and 60" are three things.
void splitSteps(std::vector<Thing>& things) {
    for (size_t i = 0; i < things.size(); ++i) {
        const size_t count = things[i].all("size diameter listed").size();
        if (!things[i].is("solid") || count < 2 || things[i].has("size inner|outer"))
            continue;
        Thing all = things[i];
        if (i + 1 < things.size() && things[i + 1].is("step") && !things[i + 1].has("size diameter")) {
            all.absorb(things[i + 1]);
            things.erase(things.begin() + qsizetype(i + 1));
        }
        all.accept("count");
        all.head.tags = "thing solid round n:step " + all.head.tags.substr(all.head.tags.find("n:"));
        all.head.tags = QByteArray::fromStdString(all.head.tags).replace(" many", "").toStdString();
        things.erase(things.begin() + qsizetype(i));
        for (size_t k = 0; k < count; ++k) {
            Thing step = all;
            size_t seen = 0;
            std::erase_if(step.details,
                          [&](const Detail& d) { return d.is("size listed") && seen++ % count != k; });
            for (Detail* size : step.all("size listed"))
                size->tags = QByteArray::fromStdString(size->tags).replace(" listed", "").toStdString();
            things.insert(things.begin() + qsizetype(i + k), step);
        }
    }
}

/// A boss that is concentric with a hole is where the hole is, and two bores that meet halfway are each half
/// as deep as the part is long.
void shareDetails(std::vector<Thing>& things) {
    for (size_t i = 1; i < things.size(); ++i) {
        Thing& thing = things[i];
        Thing& before = things[i - 1];
        if (Detail* site = thing.is("solid") && thing.has("site centre") && before.is("hole")
                               ? thing.find("site part hole")
                               : nullptr) {
            site->tags = "again";
            for (const Detail* place : before.all("from|at"))
                thing.details.push_back(*place);
        }
        if (thing.is("hole") && before.is("hole") && thing.has("flag meets") && thing.has("site centre") &&
            !thing.has("size depth") && !before.has("size depth")) {
            std::erase_if(thing.details, [](const Detail& d) { return d.is("count") || d.is("flag meets"); });
            for (Thing* bore : {&before, &thing})
                bore->details.push_back({.tags = "size ratio depth of:length", .value = 0.5});
        }
    }
}

/// "Of the same depth" takes the size of the last thing that has one.
void copySizes(std::vector<Thing>& things) {
    for (size_t i = 1; i < things.size(); ++i)
        for (const char* role : {"depth", "diameter", "thickness"})
            for (size_t earlier = i; earlier-- > 0 && things[i].has(std::string("flag same ") + role) &&
                                     !things[i].has(std::string("size ") + role);)
                if (const Detail* size = things[earlier].find(std::string("size ") + role);
                    size && things[earlier].is("cut") == things[i].is("cut") && !things[i].is("cone"))
                    things[i].details.push_back(*size);
}

/// "Slots: six 4 x 45 rectangles", and a triangle's legs and base, are not things of their own.
void mergeDescriptions(std::vector<Thing>& things) {
    for (auto thing = things.begin(); thing != things.end(); ++thing) {
        for (auto next = thing + 1; next != things.end() && !thing->head.used && next->is("solid"); ++next) {
            const bool isFigure = thing->has("shape triangle|cross|trapezoid|isosceles") &&
                                  !thing->is("section|cone|pyramid|wedge");
            const bool isItsSide = isFigure && next->is("leg|base") && next->all("size").size() < 4 &&
                                   !next->has("size diameter");
            const bool lacksOutline =
                thing->is("cut") ? !thing->has("size !depth|pitch|pcd") : !thing->has("size");
            const bool isItsShape = lacksOutline && !thing->is("loft|section|title") &&
                                    next->sentence == thing->sentence && next == thing + 1 &&
                                    thing != things.begin() &&
                                    (next->is("drawn|n:rectangle|n:circle|n:profile|n:platform") ||
                                     (next->is("round|cube") && thing->is("the")));
            if (!isItsSide && !isItsShape)
                break;
            if (next->is("n:circle|n:rectangle"))
                next->details.push_back({.tags = next->is("n:circle") ? "shape round" : "shape rectangle"});
            thing->absorb(*next, !isItsSide              ? ""
                                 : next->is("base")      ? "bottom"
                                 : next->is("many|each") ? "leg each"
                                                         : "leg");
        }
    }
}

} // namespace

int likeness(const Detail& reference, const Detail& noun) {
    const std::vector<std::string> wanted = reference.names();
    if (wanted.empty())
        return 0;
    const bool isSameNoun = noun.is(wanted.front());
    if (!isSameNoun && !(reference.is("hole") && noun.is("hole") && !reference.is("bore")) &&
        !(reference.is("leg") && noun.is("leg")))
        return 0;
    int score = isSameNoun ? 2 + int(noun.names().front() == wanted.front()) : 1;
    for (const auto& [one, other] : {std::pair("top", "bottom"),
                                     {"left", "right"},
                                     {"front", "back"},
                                     {"big", "small"},
                                     {"long", "short"},
                                     {"vertical", "horizontal"},
                                     {"outer", "inner"}}) {
        if ((reference.is(one) && noun.is(other)) || (reference.is(other) && noun.is(one)))
            return 0;
        score += 2 * int((reference.is(one) && noun.is(one)) || (reference.is(other) && noun.is(other)));
    }
    const bool sharesModifier =
        std::any_of(wanted.begin() + 1, wanted.end(), [&](const std::string& name) { return noun.is(name); });
    if (wanted.size() > 1 && !sharesModifier &&
        (noun.names().size() > 1 || noun.is("many") != reference.is("many|each")) &&
        !reference.is("n:full|n:whole|n:entire"))
        return 0;
    return score + 2 * int(sharesModifier);
}

void mergeMentions(Things& grouped) {
    std::vector<Thing>& things = grouped.all;
    std::ranges::for_each(things, settleCounts);
    if (grouped.continues)
        return;
    settleSorts(things);
    // Once there is a body, "the bearing" is only what a size is taken from.
    for (size_t i = 1; i < things.size(); ++i)
        if (things[i].is("n:bearing solid") && things[0].isSized() && things[i - 1].is("cut") &&
            !things[i].has("size !diameter")) {
            if (things[i].has("size") && things[i].has("flag through"))
                things[i].head.become("cut hole");
            else
                things[i - 1].absorb(things[i]);
        }
    std::erase_if(things, [](const Thing& thing) { return thing.head.used; });
    // A bearing's number is all the size that a stand-in for it needs.
    const auto ring =
        std::ranges::find_if(things | std::views::reverse, [](const Thing& t) { return t.is("tube"); });
    for (Thing& thing : things)
        if (const Detail* code = thing.find("standard bearing");
            code && ring.base() != things.begin() &&
            std::ranges::none_of(things, [](const Thing& t) { return t.has("size"); }))
            ring->details.push_back(std::exchange(*thing.find("standard"), {.tags = "again"}));
    mergeDescriptions(things);
    std::erase_if(things, [](const Thing& thing) { return thing.head.used; });
    mergeTitles(things);
    splitSteps(things);
    copySizes(things);
    const auto body =
        std::ranges::find_if(things, [](const Thing& t) { return t.is("solid") && !t.head.used; });
    for (auto mention = things.begin(); mention != things.end(); ++mention) {
        const bool hasOwnSize = mention->has("size !pitch|pcd|square|pattern") ||
                                mention->has("thread|standard") || mention->has("at low");
        if (hasOwnSize || mention->head.used || mention == body ||
            (mention->is("solid") && mention->isSized()))
            continue;
        const auto isFuller = [&](const Thing& other) {
            return !other.head.used && other.has("size|thread") && &other != &*mention &&
                   areOfOneSort(*mention, other);
        };
        auto fuller = std::find_if(mention + 1, things.end(), isFuller);
        if (fuller == things.end() && mention->is("the|treat|many"))
            if (const auto earlier = std::find_if(std::reverse_iterator(mention), things.rend(), isFuller);
                earlier != things.rend())
                fuller = earlier.base() - 1;
        if (fuller != things.end()) {
            // A summary may count the things of several sentences together.
            std::erase_if(mention->details, [&](const Detail& detail) {
                return detail.is("count") &&
                       (fuller->has("count") || std::ranges::count_if(things, isFuller) > 1);
            });
            fuller->absorb(*mention);
        } else if (body != things.end() && mention->is("solid") &&
                   (mention->is("the|any|title") || mention->is("step")) && !body->is("section")) {
            std::erase_if(mention->details,
                          [](const Detail& detail) { return detail.is("count !teeth|sides"); });
            body->absorb(*mention);
        }
    }
    std::erase_if(things, [](const Thing& thing) { return thing.head.used; });
    shareDetails(things);
}

} // namespace tessera::prose
