#include "shapes/clipping.h"
#include "shapes/figures.h"
#include "shapes/reshaping.h"

namespace tessera::figures {
namespace {

using std::numbers::pi;

/// About the origin, with its middle at `middle` degrees.
Side arcOf(double radius, double sweep, double middle = 90) {
    return {polar(radius, middle - sweep / 2), polar(radius, middle + sweep / 2), radians(sweep)};
}

} // namespace

Figure circle(const Values& values) {
    return {Contour::circle({}, values[0]), {{"radius", values[0]}, {"bare|across", 2 * values[0]}}};
}

Figure ellipse(const Values& values) {
    const auto [x, y] = std::pair(values[0] / 2, values[1] / 2);
    return {Contour::ellipse({{}, {x, 0}, y}),
            {{"first|bare|long/main length?", 2 * x, level},
             {"second|bare|short length?", 2 * y, upright},
             {"long/main? radius", x, level},
             {"short? radius", y, upright}},
            {{"axis", x >= y ? level : upright}},
            level};
}

Figure slot(const Values& values) {
    const auto [length, width] = std::pair(values[0], values[1]);
    return {slotContour(length, width),
            {{"first|bare|long|tips", length, level},
             {"second|bare|across|flats", width, upright},
             {"end? radius", std::min(length, width) / 2},
             {"centres length?|straight length?", length - width, level}},
            {{"axis", length >= width ? level : upright}, {"axis", length >= width ? -level : -upright}},
            level};
}

Figure curvedSlot(const Values& values) {
    const auto [radius, half, sweep] = std::tuple(values[0], values[1] / 2, values[2]);
    if (half >= radius || sweep >= 360)
        return {};
    const Side outer = arcOf(radius + half, sweep);
    const Side inner = arcOf(radius - half, sweep).reversed();
    return {Contour::of({outer, {outer.to, inner.from, pi}, inner, {inner.to, outer.from, pi}}),
            {{"centre/pitch? radius", radius},
             {"outer radius", radius + half},
             {"inner radius", radius - half},
             {"breadth|thickness", 2 * half},
             {"centres? angle", sweep}},
            {{"arc", upright}, {"open", -upright}},
            level};
}

Figure sector(double radius, double sweep) {
    if (sweep >= 360)
        return {};
    // A quarter fills the first quadrant, and a wide one opens to the right.
    const double middle = sweep == 90 ? 45 : sweep == 270 ? 225 : sweep > 180 ? 180 : 90;
    const Side arc = arcOf(radius, sweep, middle);
    const Vec2 bulge = polar(1, middle);
    return {Contour::of({arc, {arc.to, {}}, {{}, arc.from}}),
            {{"radius|straight/leg/side length?|bare|tip/centre arc", radius},
             {"tip/centre? angle", sweep},
             {"open angle", sweep > 180 ? 360 - sweep : sweep},
             {"arc length?", arc.length()},
             {"chord length?", arc.chord().length()}},
            {{"arc", bulge}, {"tip", -bulge}, {"square", -bulge}, {"open", sweep > 180 ? -bulge : bulge}}};
}

Figure segment(double radius, double sweep) {
    if (sweep >= 360)
        return {};
    const Side arc = arcOf(radius, sweep);
    return {Contour::of({arc, {arc.to, arc.from}}),
            {{"radius", radius},
             {"chord/flat/straight/base/down length/width?|bare|across|first", arc.chord().length(), level},
             {"altitude|rise/height/depth chord/flat/up/centre?|second|flat opposite", radius - arc.from.y,
              upright},
             {"angle", sweep},
             {"arc length?", arc.length()},
             {"chord/flat centre", std::abs(arc.from.y)}},
            {{"arc", upright}, {"tip", upright}, {"flat", -upright}},
            level};
}

Figure annularSector(const Values& values) {
    if (values[1] >= values[0] || values[2] >= 360)
        return {};
    const Side outer = arcOf(values[0], values[2]);
    const Side inner = arcOf(values[1], values[2]).reversed();
    return {Contour::of({outer, {outer.to, inner.from}, inner, {inner.to, outer.from}}),
            {{"outer? radius", values[0]},
             {"inner? radius", values[1]},
             {"centre/pitch radius", (values[0] + values[1]) / 2},
             {"breadth|thickness|wall/stroke width/thickness?", values[0] - values[1]},
             {"angle", values[2]},
             {"open angle", 360 - values[2]}},
            {{"arc", upright}, {"tip", upright}, {"open", -upright}},
            level};
}

Figure keyhole(const Values& values) {
    const auto [head, end, centres] = std::tuple(values[0], values[1], values[2]);
    if (end >= head || centres <= std::sqrt(head * head - end * end))
        return {};
    const Contour neck = slotContour(centres + 2 * end, 2 * end).moved({upright, -level, {0, centres / 2}});
    return {
        united(Contour::circle({}, head), neck),
        {{"head/long/down? radius", head},
         {"head/long width?|bare", 2 * head},
         {"slot parallel? width/thickness?|breadth", 2 * end},
         {"slot/short/end/up? radius", end},
         {"slot/end? centres length?", centres},
         {"slot? end/tip centre|slot length centre", centres + end}},
        {{"tip", upright}, {"slot", upright}, {"short", upright}, {"head", -upright}, {"long", -upright}}};
}

Figure crescent(const Values& values) {
    const auto [outer, inner, shift] = std::tuple(values[0], values[1], values[2]);
    return {without(Contour::circle({}, outer), Contour::circle({shift, 0}, inner)),
            {{"outer? radius", outer},
             {"inner? radius", inner},
             {"offset/centres", shift, level},
             {"thickness centre?|width centre", outer + shift - inner}},
            {{"open", level}, {"tip", level}, {"arc", -level}}};
}

Figure figureEight(const Values& values) {
    const Vec2 half{values[1] / 2, 0};
    return {united(Contour::circle(-half, values[0]), Contour::circle(half, values[0])),
            {{"radius", values[0]}, {"centres/offset", values[1], level}},
            {},
            level};
}

Figure dumbbell(const Values& values) {
    const Vec2 half{values[1] / 2, 0};
    if (values[2] >= 2 * values[0] || values[1] <= 2 * values[0])
        return {};
    const Contour bar = Contour::box({-half.x, -values[2] / 2}, {half.x, values[2] / 2});
    return {united(united(bar, Contour::circle(-half, values[0])), Contour::circle(half, values[0])),
            {{"head/end? radius", values[0]},
             {"centres", values[1], level},
             {"bar/slot/waist/stem width/thickness?", values[2]}},
            {},
            level};
}

Figure reuleaux(const Values& values) {
    const double radius = values[0] / std::numbers::sqrt3;
    std::vector<Side> sides;
    for (const double corner : {90, 210, 330})
        sides.push_back({polar(radius, corner), polar(radius, corner + 120), pi / 3});
    return {Contour::of(sides), {{"bare|side length?|radius", values[0]}}, {{"tip", upright}}};
}

Figure taperedSlot(const Values& values) {
    const auto [big, small, centres] = std::tuple(values[0], values[1], values[2]);
    if (std::abs(big - small) >= centres)
        return {};
    const double lean = degrees(std::asin((big - small) / centres));
    const Side tail = arcOf(big, 180 + 2 * lean, 180);
    const Side nose = arcOf(small, 180 - 2 * lean, 0);
    const Vec2 far{centres, 0};
    return boxed(
        {Contour::of({tail,
                      {tail.to, nose.from + far},
                      {nose.from + far, nose.to + far, nose.sweep},
                      {nose.to + far, tail.from}}),
         {{"long/left? radius", big}, {"short/right/other? radius", small}, {"centres", centres, level}},
         {{"tip", level}, {"short", level}, {"long", -level}},
         level});
}

Figure lens(const Values& values) {
    if (values[1] >= values[0])
        return {};
    const Side arc = Side::through({values[0] / 2, 0}, {0, values[1] / 2}, {-values[0] / 2, 0});
    return {Contour::of({arc, {arc.to, arc.from, arc.sweep}}),
            {{"tips/chord length?|first", values[0], level},
             {"thickness centre?|width centre|second", values[1], upright},
             {"radius", arc.radius()},
             {"centres", 2 * arc.radius() - values[1]}},
            {{"tip", level}, {"tip", -level}},
            level};
}

Figure teardrop(const Values& values) {
    const auto [radius, tip] = std::pair(values[0], values[0] / std::sin(radians(values[1] / 2)));
    if (values[1] >= 180)
        return {};
    const Side arc = arcOf(radius, 180 + values[1], 270);
    return {Contour::of({arc, {arc.to, {0, tip}}, {{0, tip}, arc.from}}),
            {{"down? radius", radius},
             {"bare", 2 * radius},
             {"tip centre up?|tip up", tip},
             {"tip/between? angle", values[1]},
             {"side/slant/roof angle", values[1] / 2}},
            {{"tip", upright}, {"arc", -upright}}};
}

Figure arch(const Values& values) {
    const auto [half, wall] = std::pair(values[0] / 2, values[1] - values[0] / 2);
    if (wall <= 0)
        return {};
    return boxed({Contour::of({{{-half, 0}, {half, 0}},
                               {{half, 0}, {half, wall}},
                               {{half, wall}, {-half, wall}, pi},
                               {{-half, wall}, {-half, 0}}}),
                  {{"base/down width/length?", 2 * half, level},
                   {"up? radius", half},
                   {"wall/straight/side height/length?", wall}},
                  {{"arc", upright}, {"tip", upright}, {"flat", -upright}}});
}

Figure heart(const Values& values) {
    const double radius = values[0] / (2 + std::numbers::sqrt2);
    const Vec2 centre{values[0] / 2 - radius, values[1] - radius};
    if (centre.y <= radius)
        return {};
    const Vec2 touch = centre + (-centre).unit().rotated(std::acos(radius / centre.length())) * radius;
    const Side lobe = Side::through(touch, centre + upright * radius, centre + polar(radius, 135));
    const Vec2 mirror{-touch.x, touch.y};
    return boxed({Contour::of({{{}, touch}, lobe, {lobe.to, mirror, lobe.sweep}, {mirror, {}}}),
                  {{"across|bare", values[0]}},
                  {{"tip", -upright}}});
}

Figure gear(int teeth, const Values& values) {
    const auto [tip, root, tooth] = std::tuple(values[0], values[1], values[2]);
    const double pitch = 360.0 / teeth;
    if (root >= tip || tooth > pitch / 2 * (1 + 1e-6))
        return {};
    std::vector<Side> sides;
    for (int i = 0; i < teeth; ++i) {
        const Side crest = arcOf(tip, tooth, i * pitch);
        const Side floor = arcOf(root, tooth, (i + 0.5) * pitch);
        sides.insert(
            sides.end(),
            {crest, {crest.to, floor.from}, floor, {floor.to, polar(tip, (i + 1) * pitch - tooth / 2)}});
    }
    return {Contour::of(sides),
            {{"tip/tips/outer? radius", tip},
             {"root/inner radius", root},
             {"bare|across|tips", 2 * tip},
             {"pitch radius", tip * teeth / (teeth + 2)},
             {"module", 2 * tip / (teeth + 2)},
             {"tooth angle", tooth},
             {"tooth? depth|tooth height", tip - root}},
            {{"tip", level}, {"tooth", level}}};
}

} // namespace tessera::figures
