#include "instruction/steps.h"
#include "language/standards.h"
#include "shapes/clipping.h"
#include "shapes/reshaping.h"
#include "support/numbers.h"

namespace tessera {
namespace {

using std::numbers::pi;

/// A notch, a tab, a keyway or a flat, as the words give it.
struct EdgeFeature {
    QString kind;
    QString profile;
    bool grows = false; ///< The loop takes in more.
    std::optional<double> width;
    std::optional<double> farWidth;
    std::optional<double> depth;
    std::optional<double> angle;
    std::optional<double> fromCentre;
    std::optional<double> fromFarSide;
    std::optional<double> shift; ///< Along the side, as a coordinate of the view.

    /// How far it reaches from a side that lies `edge` from the centre, with `behind` on the other side.
    double depthOn(double edge, double behind) const {
        const std::optional<double> tip = fromFarSide ? *fromFarSide - behind : fromCentre;
        return tip ? (*tip - edge) * (grows ? 1 : -1) : *depth;
    }
};

/// With its mouth on the X axis, reaching up by `depth`. It goes on below the axis by `overrun`.
Contour toolOf(const EdgeFeature& feature, double depth, double overrun) {
    const double half = *feature.width / 2;
    if (feature.profile == u"round") {
        const double radius = (half * half + depth * depth) / (2 * depth);
        return Contour::circle({0, depth - radius}, radius);
    }
    if (feature.profile == u"slot")
        return Contour::of({{{half, -overrun}, {half, depth - half}},
                            {{half, depth - half}, {-half, depth - half}, pi},
                            {{-half, depth - half}, {-half, -overrun}},
                            {{-half, -overrun}, {half, -overrun}}});
    const double far = feature.profile == u"vee" ? 0 : feature.farWidth.value_or(*feature.width) / 2;
    return Contour::polygon(
        {{half, -overrun}, {half, 0}, {far, depth}, {-far, depth}, {-half, 0}, {-half, -overrun}});
}

/// Gives the sizes that the words left open.
EdgeFeature completed(EdgeFeature feature, const Side& side, double across) {
    const bool hasDepth = feature.depth || feature.fromCentre || feature.fromFarSide;
    if (feature.kind == u"flat") {
        if (!hasDepth && feature.width)
            feature.fromCentre = std::sqrt(std::pow(side.radius(), 2) - std::pow(*feature.width / 2, 2));
        else if (!hasDepth)
            feature.depth = across / 8;
        feature.width = 4 * across;
        return feature;
    }
    const std::optional<Keyway> standard =
        feature.kind == u"keyway" && side.isArc() ? keywayFor(2 * side.radius()) : std::nullopt;
    const double spread = std::tan(radians(feature.angle.value_or(90) / 2));
    const double perDepth = feature.profile == u"vee" ? 2 * spread : feature.profile == u"square" ? 1 : 2;
    if (!feature.width)
        feature.width = standard ? standard->width
                        : feature.depth
                            ? *feature.depth * perDepth
                            : std::min(side.isArc() ? side.radius() * 0.6 : side.length() / 3, across * 0.6);
    if (!hasDepth)
        feature.depth = standard ? (feature.grows ? standard->hubDepth : standard->shaftDepth)
                                 : *feature.width / perDepth;
    if (feature.profile == u"dovetail" && !feature.farWidth)
        feature.farWidth =
            *feature.width + 2 * feature.depth.value_or(0) / std::tan(radians(feature.angle.value_or(60)));
    else if (feature.angle && feature.profile == u"vee" && feature.depth &&
             std::abs(*feature.width - *feature.depth * perDepth) > 1e-3 * *feature.width)
        throw Error(tr("No such notch has that width, depth and angle."));
    return feature;
}

Contour withFeature(const Contour& contour, const Contour& plain, const EdgeFeature& order, Vec2 way) {
    const Vec2 centre = plain.centre();
    const Side side = plain.sides[sideToward(plain, centre, way)];
    if (plain.oval || (order.kind == u"flat" && !side.isArc()))
        throw Error(tr("That side of the loop is no circle's arc."));
    const EdgeFeature feature = completed(order, side, plain.extent(way));
    const Vec2 normal = side.isArc() ? way : side.outward(0);
    Vec2 mouth = side.isArc() ? side.centre() + way * side.radius() : side.at(0.5);
    if (feature.shift)
        mouth = mouth + side.heading(0) * ((*feature.shift - (way.x == 0 ? mouth.x : mouth.y)) /
                                           (way.x == 0 ? side.heading(0).x : side.heading(0).y));
    const double depth =
        feature.depthOn((mouth - centre).dot(normal), plain.reach(-normal) + centre.dot(normal));
    const double half = *feature.width / 2;
    // On an arc the tool starts where its flanks meet the curve, or it would stand clear of it.
    const double sag = side.isArc() && half < side.radius()
                           ? side.radius() - std::sqrt(std::pow(side.radius(), 2) - half * half)
                           : 0;
    const bool fitsSide =
        feature.kind == u"flat" || (side.isArc() ? half < side.radius() : half < side.length() / 2);
    const Vec2 reach = normal * (feature.grows ? 1 : -1);
    const Contour tool =
        depth > (feature.grows ? -sag : 0) && half > 0 && fitsSide
            ? toolOf(feature, depth, sag + std::min(depth, half) / 100).moved({-reach.left(), reach, mouth})
            : Contour();
    Contour result = feature.grows ? united(contour, tool) : without(contour, tool);
    if (result.empty() || (!feature.grows && depth >= plain.extent(normal)))
        throw Error(tr("A feature of those sizes does not fit on that side of the loop."));
    return result;
}

bool readGrowth(Wording& wording, const Setting& setting, const QString& kind) {
    const bool isHollow = setting.role == Setting::Hollow || setting.role == Setting::New;
    const bool isInward = wording.take(u"way", u"in");
    const bool isOutward = wording.take(u"way", u"out");
    if (wording.take(u"way", u"material"))
        return isHollow;
    if (kind == u"flat" || kind == u"keyway")
        return kind == u"keyway" && isHollow;
    if (isInward || (isOutward && (isHollow || kind == u"tab")))
        return !isInward;
    if (!isHollow || wording.mentions(u"shape"))
        return kind == u"tab";
    wording.assume(kind == u"tab" ? tr("The tab is material that stands into the hole.")
                                  : tr("The notch is cut into the material around the hole."));
    return kind != u"tab";
}

std::vector<Vec2> readSides(Wording& wording, const Contour& old) {
    std::vector<Vec2> ways;
    for (const Word* word : wording.takeAll(u"edge", u"ends/flanks")) {
        const Vec2 way = word->meaning == u"ends" ? longAxis(old) : longAxis(old).left();
        ways = {way, -way};
    }
    const Word* last = nullptr;
    for (const Word* word : wording.takeAll(u"edge/hour")) {
        const Vec2 way = directionOf(*word);
        if (std::ranges::find(ways, way) != ways.end())
            continue;
        if (last ? !wording.areListed(*last, *word) : !ways.empty())
            throw NotUnderstood(tr("It is not clear which side is meant."));
        ways.push_back(way);
        last = word;
    }
    return ways;
}

/// Replaces a straight side by others.
Contour swapped(const Contour& contour, Vec2 way, const std::function<std::vector<Side>(const Side&)>& make) {
    const size_t index = sideToward(contour, contour.bounds().centre(), way);
    if (contour.sides[index].isArc())
        throw Error(tr("That side of the loop is not straight."));
    std::vector<Side> sides = contour.sides;
    const std::vector<Side> made = make(sides[index]);
    sides.insert(sides.erase(sides.begin() + qsizetype(index)), made.begin(), made.end());
    return Contour::of(sides);
}

} // namespace

Alteration readEdgeFeature(Wording& wording, const Setting& setting, const QString& kind) {
    EdgeFeature feature{.kind = kind, .grows = readGrowth(wording, setting, kind)};
    for (const Word* word : wording.takeAll(u"profile"))
        feature.profile = word->meaning;
    std::vector<Vec2> ways = readSides(wording, setting.loop);
    if (ways.empty())
        for (const Word* word : wording.takeAll(u"dir"))
            ways.push_back(directionOf(*word));
    if (ways.empty()) {
        wording.assume(tr("It is at the top."));
        ways.push_back({0, 1});
    }
    if (wording.take(u"twin") && ways.size() == 1)
        ways.push_back(-ways.front());

    for (const Word* edge : wording.takeAll(u"centredfrom")) {
        const Vec2 way = directionOf(*edge);
        const std::optional<double> distance = wording.takeSize("along");
        if (!distance || std::abs(way.dot(ways[0])) > 1e-9)
            throw NotUnderstood(tr("It is not clear where on the side it goes."));
        feature.shift = (setting.loop.reach(way) - *distance) * (way.x + way.y);
    }
    if (kind != u"notch" || setting.loop.mainArc())
        feature.fromFarSide =
            wording.takeSize("opposite tip/flat/base/down/depth/gap?|overall/across flat/height?");
    feature.fromCentre = wording.takeSize("centre tip/flat/base/down/depth/gap/up/left/right?");
    if (const std::optional<double> across = wording.takeSize("flats|centres|between flat?|tips"))
        (ways.size() == 2 ? feature.fromCentre : feature.fromFarSide) = *across / double(ways.size());
    if (ways.size() == 2 && feature.fromFarSide)
        feature.fromCentre = *std::exchange(feature.fromFarSide, {}) / 2;
    if (feature.profile == u"dovetail" || wording.mentions(u"size", u"open"))
        feature.farWidth = wording.takeSize("base/down/inner/tip/root/long width?");
    // On an upright side, "30 tall and 8 deep" has its width in the height.
    const bool isTall = ways[0].y == 0 && wording.amounts().size() > 1 &&
                        !wording.mentions(u"adj/size/lead", u"width/length");
    for (const char* pattern :
         {isTall ? "height" : "width", ways[0].y == 0 ? "y first/second?" : "x first/second?",
          "open/slot/short width?|width first/second?", "first"})
        if (!feature.width)
            feature.width = wording.takeSize(kind == u"flat" ? "flat? width/length/chord" : pattern);
    feature.depth = wording.takeSize("flat? depth inward/outward/second?|height|second|first|inward|outward");
    if (const std::optional<double> length = kind == u"flat" ? std::nullopt : wording.takeSize("length"))
        (feature.width ? feature.depth : feature.width) = length;
    feature.angle = wording.takeSize("angle tip?", Amount::Angle);
    if (kind == u"notch" || kind == u"tab") {
        if (const std::optional<double> radius = wording.takeSize("radius")) {
            feature.profile = feature.profile == u"slot" || (feature.depth > radius) ? u"slot"_s : u"round"_s;
            feature.width = 2 * (feature.depth && feature.depth < radius
                                     ? std::sqrt(*feature.depth * (2 * *radius - *feature.depth))
                                     : *radius);
        }
        for (const Word* word : wording.takeAll(u"coord"))
            feature.shift =
                (setting.model.shift +
                 (word->meaning == u"U" ? setting.model.x : setting.model.y) * word->quantity.number)
                    .dot(ways[0].x == 0 ? Vec2{1, 0} : Vec2{0, 1});
        wording.take(u"fact", u"centred");
        wording.take(u"stay", u"centre");
    }
    if (!feature.width && kind != u"flat")
        feature.width = wording.takeSize("bare|side|across");
    if (feature.profile == u"round" && feature.width && feature.depth > *feature.width / 2)
        feature.profile = u"slot"_s;
    wording.take(u"size", u"flat");
    const bool hasDepth = feature.depth || feature.fromCentre || feature.fromFarSide;
    if (kind == u"flat" ? !hasDepth && !feature.width
                        : !feature.width || (!hasDepth && feature.profile != u"round"))
        wording.assume(kind == u"keyway" ? tr("The keyway's open sizes follow DIN 6885.")
                                         : tr("Its open sizes are chosen to suit the loop."));

    return [=](const Contour& plain) {
        Contour contour = plain;
        for (const Vec2 way : ways)
            contour = withFeature(contour, plain, feature, way);
        return contour;
    };
}

Alteration readSideSwap(Wording& wording, const Setting& setting, const QString& kind) {
    if (kind == u"ends")
        return [](const Contour& contour) {
            if (!isKindOf(classOf(contour), ShapeClass::Rectangle) &&
                classOf(contour) != ShapeClass::RoundedRectangle)
                throw Error(tr("Only a rectangle has two ends to round."));
            const Vec2 axis = longAxis(contour);
            return slotContour(contour.extent(axis), contour.extent(axis.left()))
                .moved({axis, axis.left(), contour.centre()});
        };
    std::vector<Vec2> ways = readSides(wording, setting.loop);
    if (ways.empty() && !wording.mentions(u"edge"))
        ways.push_back({0, 1});
    if (ways.empty())
        throw NotUnderstood(tr("It is not clear which side is meant."));
    for (Word* word : wording.find(u"over"))
        word->used = directionOf(*word) == ways[0];
    double sign = wording.take(u"way", u"in") ? -1 : 1;
    wording.take(u"way", u"out");
    const bool isHalfCircle = wording.take(u"profile");
    wording.take(u"size", u"roof/tip");
    for (const Word* word : wording.takeAll(u"toward"))
        sign = directionOf(*word).dot(ways[0]) < 0 ? -1 : 1;
    const std::optional<double> radius = kind == u"bulge" ? wording.takeSize("radius") : std::nullopt;
    const std::optional<double> rise = wording.takeSize("rise/height/depth centre?|bare|centre");
    const std::optional<double> angle =
        kind == u"peak" ? wording.takeSize("angle", Amount::Angle) : std::nullopt;
    if (int(radius.has_value()) + int(rise.has_value()) + int(angle.has_value()) > 1)
        throw NotUnderstood(tr("Give just one size of the new side."));

    return [=](Contour contour) {
        for (const Vec2 way : ways)
            contour = swapped(contour, way, [&](const Side& side) -> std::vector<Side> {
                const double half = side.length() / 2;
                if (radius && *radius < half * (1 - 1e-9))
                    throw Error(
                        tr("An arc over that side needs a radius of at least %1 mm.").arg(shortNumber(half)));
                const double height =
                    radius ? *radius - std::sqrt(std::max(0.0, *radius * *radius - half * half))
                           : rise.value_or(half / std::tan(radians(angle.value_or(90) / 2)));
                if (isHalfCircle && std::abs(height / half - 1) > 1e-6)
                    throw Error(
                        tr("A half circle on that side has a radius of %1 mm.").arg(shortNumber(half)));
                const Vec2 top = side.at(0.5) + side.outward(0) * (height * sign);
                if (kind == u"peak")
                    return {{side.from, top}, {top, side.to}};
                return {Side::through(side.from, top, side.to)};
            });
        return contour;
    };
}

} // namespace tessera
