#include "reader/prose/footprint.h"

#include "instruction/instruction.h"
#include "support/error.h"

namespace tessera::prose {

Footprint Footprint::circle(const Dim& diameter) {
    return {circleLoop({}, diameter / 2), {Range::about(0, diameter), Range::about(0, diameter)}, true};
}

Footprint Footprint::of(Loop outline) {
    const Box2 box = Contour::of(outline).bounds();
    return {std::move(outline), {Range{box.min.x, box.max.x}, Range{box.min.y, box.max.y}}};
}

Face Footprint::at(const Point& centre) const {
    Face face{{shifted(outline, centre)}};
    if (inside)
        face.loops.push_back(shifted(*inside, centre));
    return face;
}

bool isRoundThing(const Thing& thing) {
    if (thing.is("groove") && thing.has("size diameter|pcd"))
        return true;
    if (thing.has("shape rectangle|square|obround|ellipse|rhombus|arch") || thing.has("size wall border"))
        return false;
    const auto plain = std::ranges::count_if(thing.details, [](const Detail& d) {
        return d.is("size bare|length|width|height|thickness|x|y|z|extent") || d.is("at low");
    });
    if (thing.has("size diameter") || thing.has("shape round|annular|dee|semicircle|quarter|sector"))
        return plain < 3 || thing.is("round|hole") || thing.has("size diameter");
    if (thing.has("size radius"))
        return plain < 2;
    if (thing.is("cut"))
        return thing.is("hole")
                   ? !(thing.has("size width") && thing.has("size length|height")) &&
                         !(thing.has("size side"))
                   : thing.is("pocket|window") && plain < 2 &&
                         !thing.has("size length|width|side|height|wall") && !thing.has("at low x|y");
    if (thing.has("size side") ||
        (thing.has("size length") && thing.has("size width") && thing.has("size height|thickness")))
        return false;
    if ((thing.has("size across") && plain < 2) ||
        (thing.is("any") && plain == 3 && thing.has("size inner bare") && thing.has("size outer bare")) ||
        (thing.is("any") && thing.has("size outer bare") && plain == 2 && thing.has("size length|height")))
        return true;
    if (!thing.is("round") && thing.has("size width") && thing.has("size height|length"))
        return false;
    const auto chained = std::ranges::count_if(
        thing.details, [](const Detail& d) { return d.chain > 0 && d.is("size bare"); });
    const bool hasChain = chained > 0;
    // "A 26 x 26 spigot, 16 long" has two sizes across.
    if (thing.is("round !tube|disc") && chained == 2 && thing.has("size length|height|rise"))
        return false;
    if (thing.is("round"))
        return !(thing.is("vessel") && plain > 2) && !(hasChain && thing.has("size inner bare")) &&
               !(thing.is("tube !disc") && hasChain && plain > 2 && thing.has("size length|wall") &&
                 (plain != 3 || thing.has("size wall")));
    return !thing.is("box|any") && ((plain < 3 && !(hasChain && thing.has("size depth|rise"))) ||
                                    (!hasChain && thing.has("size inner")));
}

std::optional<Dim> lengthAlong(Workshop& shop, Thing& thing, int axis) {
    const bool isCut = thing.is("cut|recess");
    const std::string named = nameOfAxis(axis);
    const Detail* first = thing.find("size length|height|thickness|width|depth");
    const char* role = isCut                             ? "depth"
                       : first && first->is("thickness") ? "thickness"
                       : first && first->is("length")    ? "length"
                                                         : "height";
    return shop.size(
        thing,
        (isCut ? "depth," : "") + named +
            " !diameter|radius|pitch,rise,length|height|thickness !overall|inner,extent,stock,depth "
            "!inner,width,length|height|thickness !inner,bare !inner|listed",
        role, Fact::Depth);
}

std::optional<Footprint> rareFigureOf(Workshop& shop, Thing& thing) {
    // The grammar gets the words of the shape and its sizes, and none that it would take for an edit.
    QStringList words;
    std::vector<Detail*> details =
        thing.all("shape|size|count|unknown|dim|adj|by|counted !pitch|pattern|pcd");
    std::ranges::sort(details, {}, &Detail::span);
    for (size_t i = 0; i < details.size(); ++i)
        words << (i > 0 && details[i - 1]->clause != details[i]->clause ? u", "_s : QString()) +
                     details[i]->span.in(shop.text());
    try {
        const double scale = thing.find("size") ? thing.find("size")->value : 10;
        const Reply reply =
            follow(words.join(u' '), {.loop = Contour::circle({}, scale / 2), .role = Setting::Outline});
        if (reply.variants.empty())
            return {};
        for (Detail* detail : details)
            detail->used = true;
        shop.assume(thing,
                    tr("“%1” has the usual proportions where it has no size.").arg(shop.nameOf(thing)));
        return Footprint::of(reply.variants.front().toLoop());
    } catch (const Error&) {
        return {};
    }
}

} // namespace tessera::prose
