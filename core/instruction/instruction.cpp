#include "instruction/instruction.h"

#include "instruction/fitting.h"
#include "shapes/corners.h"
#include "shapes/reshaping.h"

namespace tessera {
namespace {

Alteration readStep(Wording& wording, const Setting& setting, const QString& name) {
    const auto is = [&](std::initializer_list<QStringView> names) {
        return std::ranges::find(names, name.section(u' ', 0, 0)) != names.end();
    };
    if (is({u"move", u"skew"})) {
        const bool isWhole = wording.mentions(u"size", u"from/gap/wall") ||
                             (wording.mentions(u"coord") && !wording.mentions(u"reach"));
        Alteration edge = isWhole ? Alteration() : readEdgeMove(wording, setting);
        return edge || is({u"skew"}) ? edge : readMove(wording, setting);
    }
    if (is({u"rotate"})) {
        Alteration turn = readRotation(wording, setting);
        return turn ? turn : readFacing(wording);
    }
    if (is({u"fillet", u"chamfer", u"step", u"scallop", u"dogbone"}))
        return readCornerCut(wording, name);
    if (is({u"notch", u"tab", u"keyway", u"flat"}))
        return readEdgeFeature(wording, setting, name);
    if (is({u"bulge", u"peak", u"ends"}))
        return readSideSwap(wording, setting, name);
    return is({u"mirror"})   ? readMirror(wording, setting)
           : is({u"offset"}) ? readOffset(wording)
                             : Alteration();
}

/// What must be as it was afterwards, of all that no step has seen to.
Alteration readPromises(Wording& wording, const Contour& old, bool isReplaced) {
    std::vector<std::function<double(const Contour&)>> measures;
    const bool moves = wording.mentions(u"op", u"move") || wording.mentions(u"goto/coord");
    if (wording.take(u"stay", u"centre") && !isReplaced &&
        (moves ? wording.steps().size() == 1 && !wording.mentions(u"goto/coord/first/by")
               : wording.steps().contains(u"resize")))
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}})
            measures.emplace_back([axis](const Contour& contour) { return contour.centre().dot(axis); });
    for (const Word* word : wording.takeAll(u"stay"))
        for (const Vec2 way : {Vec2{directionOf(*word).x, 0}, Vec2{0, directionOf(*word).y}})
            if (way != Vec2())
                measures.emplace_back([way](const Contour& contour) { return contour.reach(way.unit()); });
    const bool turns = wording.mentions(u"op", u"rotate");
    const Vec2 axis = longAxis(old);
    for (const Word* word : wording.takeAll(u"kept")) {
        const QString& what = word->meaning;
        const auto keep = [&](Vec2 way) {
            measures.emplace_back([way](const Contour& contour) { return contour.extent(way); });
        };
        if (what == u"area" || what == u"perimeter")
            measures.emplace_back(
                [what](const Contour& c) { return what == u"area" ? std::sqrt(c.area()) : c.perimeter(); });
        else if (what == u"radius")
            measures.emplace_back([](const Contour& c) { return c.mainArc() ? c.mainArc()->radius() : 0; });
        if (turns)
            continue;
        if (what == u"size" || what == u"height")
            keep({0, 1});
        if (what == u"size" || (what == u"width" && !wording.mentions(u"more/less/adj/size/lead", u"length")))
            keep({1, 0});
        if (what == u"length")
            keep(axis);
    }
    return [=](const Contour& contour) {
        for (const auto& measure : measures)
            if (std::abs(measure(contour) - measure(old)) > 100 * old.tolerance())
                throw Error(tr("That change would alter what the instruction says to keep."));
        return contour;
    };
}

/// A rough judge for loops from a model, which can only be as exact as its grid.
std::function<bool(const Contour&, double)> judgeFor(const NewShape& shape, const Contour& example) {
    const ShapeClass wanted = classOf(example);
    if (shape.isSized || !shape.mayTurn || shape.isPlaced || !shape.wish.sizes.empty() ||
        wanted == ShapeClass::Other)
        return {};
    const bool isAnyTriangle = shape.wish.name == u"triangle" && shape.wish.traits.isEmpty();
    return [=, sides = example.sides.size()](const Contour& contour, double step) {
        // Lines on a grid are judged exactly. An arc's middle cannot be.
        const double slack = contour.arcCount() == 0 && wanted < ShapeClass::Ellipse &&
                                     wanted != ShapeClass::EquilateralTriangle
                                 ? exactSlack
                                 : std::clamp(step / std::sqrt(contour.area()), exactSlack, 0.04);
        return contour.sides.size() == sides &&
               (isKindOf(classOf(contour, slack), wanted) || (isAnyTriangle && contour.arcCount() == 0));
    };
}

} // namespace

Reply follow(const QString& instruction, const Setting& setting) {
    if (instruction.trimmed().isEmpty())
        throw Error(tr("The instruction is empty."));
    Wording wording(instruction, setting);
    wording.requireAllKnown();
    if (wording.mentions(u"another"))
        throw Error(tr("To add a feature, pick the face that it goes on, not a loop."));
    Reply reply{.forEqualLoops = wording.take(u"fact", u"together")};
    resolveMeasures(wording, setting.loop);
    Wish wish = readShapeName(wording, setting);

    std::vector<Alteration> steps;
    for (const QString& name : wording.steps()) {
        wording.focus(name);
        if (Alteration step = readStep(wording, setting, name))
            steps.push_back(step);
        else if (!QStringList{u"shape"_s, u"resize"_s, u"remove"_s, u"counterbore"_s, u"countersink"_s}
                      .contains(name) &&
                 !(name.startsWith(u"move") &&
                   (wording.mentions(u"goto/coord") || wording.mentions(u"stay", u"centre"))))
            throw NotUnderstood(tr("It is not clear which way, or by how much."));
    }
    wording.focus({});
    reply.feature = readFeature(wording, setting, wish);

    // "5 left" needs no verb.
    if (Alteration move = wish.name.isEmpty() && !wording.steps().contains(u"resize")
                              ? readMove(wording, setting, true)
                              : Alteration())
        steps.push_back(move);

    // What is left sizes the new shape, or else the old one, before any step works on it.
    const bool resizesNew = !wish.name.isEmpty() && wording.steps().contains(u"resize");
    wording.focus(resizesNew ? u"resize"_s : QString());
    Alteration resize = resizesNew && !wording.amounts().empty() && !wording.mentions(u"size", u"to")
                            ? readResize(wording, setting)
                            : Alteration();
    wording.focus({});
    const std::optional<NewShape> shape = readNewShape(wording, setting, wish);
    if (!shape)
        resize = readResize(wording, setting);
    else if (!resize && (shape->isSized || wording.amounts().empty()))
        wording.take(u"more/less", u"size/length");
    if (resize)
        steps.insert(steps.begin(), resize);
    for (const Alteration& step : {readMove(wording, setting), shape ? Alteration() : readFacing(wording)})
        if (step)
            steps.push_back(step);
    if (!shape && steps.empty() && wording.mentions(u"fact", u"sharp"))
        steps.emplace_back(unfilleted);
    const FeatureChange& feature = reply.feature;
    const bool changesFeature = feature.depth || feature.through || feature.counterbore ||
                                feature.countersink || feature.removesRecess;
    const bool changesLoop = shape || !steps.empty();
    steps.push_back(readPromises(wording, setting.loop, shape.has_value()));
    wording.requireAllUsed();
    if (feature.removes ? changesLoop || changesFeature : !changesLoop && !changesFeature)
        throw NotUnderstood(tr("It is not clear what should change."));

    reply.assumptions = wording.assumptions();
    if (feature.removes)
        return reply;
    const auto make = [&](const Choice& choice) {
        Contour contour = shape ? shape->make(choice) : setting.loop;
        for (const Alteration& step : steps)
            contour = step(contour);
        return contour;
    };
    reply.variants = fitVariants(shape.value_or(NewShape()), make, setting);
    reply.admits = judgeFor(shape.value_or(NewShape()), reply.variants.front());
    return reply;
}

} // namespace tessera
