#include "shapes/figures.h"

namespace tessera::figures {
namespace {

using std::numbers::pi;

Figure::Size span(const char* pattern, Vec2 from, Vec2 to) {
    return {pattern, (to - from).length(), (to - from).unit()};
}

double angleAt(Vec2 corner, Vec2 one, Vec2 other) {
    return std::abs(degrees((one - corner).angleTo(other - corner)));
}

/// Adds the circles that every triangle has, and stands it on its centroid.
Figure asTriangle(Vec2 a, Vec2 b, Vec2 c, Figure figure) {
    figure.contour = Contour::polygon({a, b, c}).moved(Motion::by((a + b + c) * (-1.0 / 3)));
    const double area = figure.contour.area();
    figure.sizes.push_back({"circumscribed/corners/outer? radius|circumscribed/corners",
                            (a - b).length() * (b - c).length() * (c - a).length() / (4 * area)});
    figure.sizes.push_back({"inscribed/inner radius", 2 * area / figure.contour.perimeter()});
    figure.marks.push_back({"flat", -upright});
    return figure;
}

/// Points on the right of the Y axis, from the bottom up, with their mirror images.
Contour symmetric(std::vector<Vec2> half) {
    for (size_t i = half.size(); i-- > 0;)
        half.push_back({-half[i].x, half[i].y});
    return Contour::polygon(half);
}

} // namespace

Figure boxed(Figure figure) {
    if (!figure.contour.empty())
        figure.contour = figure.contour.moved(Motion::by(-figure.contour.bounds().centre()));
    return figure;
}

Figure triangle(const Values& values) {
    const double base = values[0];
    if (values[1] + values[2] >= 180)
        return {};
    const Vec2 a;
    const Vec2 b{base, 0};
    const Vec2 c =
        polar(base * std::sin(radians(values[2])) / std::sin(radians(values[1] + values[2])), values[1]);
    const char* side = "side/leg length?|bare";
    const char* angle = "base/left/right/down? angle|between angle";
    return asTriangle(a, b, c,
                      {.sizes = {span("side/leg length?|base/down length/width?|bare|between", a, b),
                                 span(side, a, c),
                                 span(side, b, c),
                                 {"base/left/down? angle|between angle", values[1]},
                                 {angle, values[2]},
                                 {"tip/up? angle", angleAt(c, a, b)},
                                 {"altitude|tip up/base/down base?", c.y},
                                 {"long length?", std::max({base, c.length(), (c - b).length()})},
                                 {"short length?", std::min({base, c.length(), (c - b).length()})}},
                       .marks = {{"tip", upright}}});
}

Figure isoscelesTriangle(const Values& values) {
    const Vec2 a{-values[0] / 2, 0};
    const Vec2 b{values[0] / 2, 0};
    const Vec2 c{0, values[1]};
    return asTriangle(a, b, c,
                      {.sizes = {{"side/leg/slant length?|bare", (c - a).length()},
                                 span("side length?|base/down/third length/width?|first|bare", a, b),
                                 {"altitude|second|depth|tip height/up/base/down? base?", values[1], upright},
                                 {"tip/up? angle|between leg? angle", angleAt(c, a, b)},
                                 {"base/down? angle", angleAt(a, b, c)}},
                       .marks = {{"tip", upright}}});
}

Figure rightTriangle(const Values& values) {
    const Vec2 a;
    const Vec2 b{values[0], 0};
    const Vec2 c{0, values[1]};
    return asTriangle(a, b, c,
                      {.sizes = {span("side/leg/long length?|base/down length/width?|first|bare", a, b),
                                 span("side/leg/short length?|altitude|second|left|bare", a, c),
                                 span("hypotenuse/slant/diagonal length?|side/long length?|bare", b, c),
                                 {"base? angle", angleAt(b, a, c)},
                                 {"tip? angle", angleAt(c, a, b)},
                                 {"angle", 90}},
                       .marks = {{"square", Vec2{-1, -1}.unit()},
                                 {"hypotenuse", -(c - b).unit().left()},
                                 {"leg", -upright},
                                 {"leg", -level},
                                 {"tip", upright}}});
}

Figure rectangle(const Values& values) {
    const Vec2 half{values[0] / 2, values[1] / 2};
    return {Contour::box(-half, half),
            {{"first|bare|long length?|side/base length?", values[0], level},
             {"second|bare|short length?|side length?|flats", values[1], upright},
             {"diagonal/corners length?", 2 * half.length()},
             {"circumscribed radius", half.length()},
             {"inscribed radius", std::min(half.x, half.y)},
             {"angle", 90},
             {"diagonal angle long?", degrees(half.angle())}},
            {{"axis", half.x >= half.y ? level : upright}},
            level};
}

Figure rhombus(const Values& values) {
    const double x = values[0] / 2;
    const double y = values[1] / 2;
    const double corner = 2 * degrees(std::atan2(y, x));
    return {Contour::polygon({{x, 0}, {0, y}, {-x, 0}, {0, -y}}),
            {{"long/main? diagonal length?|first|corners/tips|centres tip?", 2 * x, level},
             {"short/cross? diagonal length?|second|corners/tips|centres tip?", 2 * y, upright},
             {"side length?|bare", std::hypot(x, y)},
             {"short/tip/inner? angle", corner},
             {"long? angle", 180 - corner},
             {"flats", 2 * x * y / std::hypot(x, y)}},
            {{"axis", x >= y ? level : upright}},
            level};
}

Figure parallelogram(const Values& values) {
    if (values[2] >= 180)
        return {};
    const Vec2 base{values[0], 0};
    const Vec2 lean = polar(values[1], values[2]);
    return boxed({Contour::polygon({{}, base, base + lean, lean}),
                  {span("base/down/up length/width?|side/long length?|first|bare|length", {}, base),
                   {"side/short/slant/leg length?|second|bare", values[1]},
                   {"short/base/between/slant/inner? angle", values[2]},
                   {"long? angle", 180 - values[2]},
                   {"altitude", lean.y, upright},
                   {"offset/up right? offset?", lean.x},
                   {"diagonal angle", std::abs(degrees((base + lean).angleTo(base - lean)))},
                   {"long? diagonal", (base + lean).length()},
                   {"short? diagonal", (base - lean).length()}},
                  {{"flat", -upright}, {"lean", lean.x >= 0 ? level : -level}},
                  level});
}

Figure trapezoid(const Values& values, double lean) {
    const Vec2 a;
    const Vec2 b{values[0], 0};
    const Vec2 d{(values[0] - values[1]) * lean, values[2]};
    const Vec2 c = d + Vec2{values[1], 0};
    const Vec2 wide = values[0] >= values[1] ? -upright : upright;
    Figure figure{Contour::polygon({a, b, c, d}),
                  {span("base/down/long/parallel length/width?|bare|first", a, b),
                   span("up/short/parallel base? length/width?|base length?|bare|tip width?", d, c),
                   {"altitude|depth|parallel gap/centres|centres|gap|between|second", values[2], upright},
                   {"leg/slant/side/right length?", (c - b).length()},
                   {"leg/slant/side/left length?", (d - a).length()},
                   {"base/down/slant/leg/right? angle", angleAt(b, a, c)},
                   {"base/down/left? angle", angleAt(a, b, d)},
                   {"up angle", angleAt(c, b, d)},
                   {"diagonal", c.length()}},
                  {{"flat", wide}, {"long", wide}, {"short", -wide}, {"tip", -wide}, {"parallel", upright}},
                  level};
    if (lean == 0)
        figure.marks.insert(figure.marks.end(), {{"square", -level}, {"slant", level}});
    return boxed(figure);
}

Figure kite(const Values& values) {
    const Vec2 right{values[0] / 2, 0};
    const Vec2 top{0, values[1]};
    const Vec2 tail{0, -values[2]};
    return boxed({Contour::polygon({right, top, -right, tail}),
                  {{"short/up/side length?|bare", (top - right).length()},
                   {"long/down/side length?|bare", (tail - right).length()},
                   span("long/main? diagonal length?|main length?", tail, top),
                   span("short/cross? diagonal length?|cross width?|across", -right, right),
                   {"up/tip/short/between? angle", angleAt(top, right, -right)},
                   {"down/long/between angle", angleAt(tail, right, -right)},
                   {"shoulder angle", angleAt(right, top, tail)},
                   {"cross from up tip?|cross down", values[1]},
                   {"cross from down tip?", values[2]}},
                  {{"tip", -upright}, {"long", -upright}}});
}

Figure quadrilateral(const Values& values) {
    const Vec2 a;
    const Vec2 b{values[0], 0};
    const Vec2 c = b + polar(values[1], 180 - values[4]);
    const Vec2 d = polar(values[2], values[3]);
    const char* side = "side length?|bare";
    return boxed({Contour::polygon({a, b, c, d}),
                  {span("side/base/down length?|bare", a, b),
                   span(side, b, c),
                   span(side, c, d),
                   span(side, d, a),
                   {"diagonal", c.length()},
                   {"diagonal", (d - b).length()},
                   {"between? angle", values[4]},
                   {"angle", angleAt(c, b, d)},
                   {"angle", angleAt(d, c, a)},
                   {"angle", values[3]}},
                  {{"flat", -upright}},
                  level});
}

Figure regularPolygon(int sides, double radius) {
    // Even polygons have a corner on +X, and odd ones stand on a side.
    const double start = sides == 4 ? 45 : sides % 2 == 0 ? 0 : 90;
    std::vector<Vec2> corners;
    for (int i = 0; i < sides; ++i)
        corners.push_back(polar(radius, start + 360.0 * i / sides));
    const double apothem = radius * std::cos(pi / sides);
    const double side = 2 * radius * std::sin(pi / sides);
    Figure figure{
        Contour::polygon(corners),
        {{sides <= 4 ? "side/base/leg length/width?|bare|first|second|length" : "side length?", side},
         {"circumscribed/corners/outer/tips? radius|centre corner/tip", radius},
         {"circumscribed", 2 * radius},
         {"inscribed", 2 * apothem},
         {"inscribed/inner/flats radius|centre flat/side", apothem},
         {"inner? angle", 180 - 360.0 / sides}}};
    if (sides % 2 == 0)
        figure.sizes.insert(figure.sizes.end(), {{"flats width?|bare|across", 2 * apothem},
                                                 {"corners/tips/diagonal length/width/long?", 2 * radius}});
    else
        figure.sizes.push_back({"altitude|flat tip/corner", radius + apothem});
    if (sides == 3)
        figure.marks = {{"tip", upright}, {"flat", -upright}};
    return figure;
}

Figure irregularPolygon(int sides, double radius) {
    std::vector<Vec2> corners;
    for (int i = 0; i < sides; ++i)
        corners.push_back(
            polar(radius * (1 + std::sin(2.4 * i) / sides), (i + 0.15 * std::cos(1.7 * i)) * 360 / sides));
    return boxed({Contour::polygon(corners)});
}

Figure star(int points, const Values& values) {
    if (values[1] >= values[0] * std::cos(pi / points))
        return {};
    std::vector<Vec2> corners;
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(polar(values[i % 2], 90 + 180.0 * i / points));
    Figure figure{Contour::polygon(corners),
                  {{"tip/tips/outer/circumscribed/long? radius|tip/outer centre", values[0]},
                   {"inner/root/inscribed/short? tip? radius|inner/root tip? centre?", values[1]},
                   {"side length?", (corners[0] - corners[1]).length()},
                   {"chord", (corners[0] - corners[4]).length()},
                   {"tip? angle", angleAt(corners[2], corners[1], corners[3])}}};
    if (points % 2 == 0)
        figure.sizes.push_back({"tips/corners|across|bare", 2 * values[0]});
    for (size_t i = 0; i < corners.size(); i += 2)
        figure.marks.push_back({"tip", corners[i].unit()});
    return figure;
}

Figure arrow(const Values& values, bool bothWays) {
    const auto [length, wings, head, shaft] = std::tuple(values[0], values[1] / 2, values[2], values[3] / 2);
    const double tail = bothWays ? head : 0;
    if (head + tail >= length || shaft >= wings)
        return {};
    std::vector<Vec2> half{{shaft, tail}, {shaft, length - head}, {wings, length - head}, {0, length}};
    if (bothWays)
        half.insert(half.begin(), {{0, 0}, {wings, tail}});
    return boxed({symmetric(half).moved(Motion::turning(-90)),
                  {{"head width/base/across base?|head second|base", 2 * wings},
                   {"tips|overall|tip stem? length?", length, level},
                   {"head length/height/depth|head first", head},
                   {"stem width/thickness|stem second|stem", 2 * shaft},
                   {"stem length/height|stem first", length - head - tail},
                   {"head/tip angle", 2 * degrees(std::atan2(wings, head))}},
                  {{"tip", level}},
                  level});
}

Figure chevron(const Values& values) {
    const auto [half, height, stroke] = std::tuple(values[0] / 2, values[1], values[2]);
    if (stroke >= half)
        return {};
    const double slope = std::atan2(height, half);
    return boxed({symmetric({{0, 0}, {half, height}, {half - stroke, height}, {0, stroke * height / half}}),
                  {{"arm/leg/stroke? thickness|arm/leg/stroke width", stroke * std::sin(slope)},
                   {"tip/between? angle", 180 - 2 * degrees(slope)},
                   {"arm/leg length", std::hypot(half, height)}},
                  {{"tip", -upright}, {"open", upright}}});
}

Figure house(const Values& values) {
    const auto [half, wall, roof] = std::tuple(values[0] / 2, values[1], values[2]);
    return boxed({symmetric({{half, 0}, {half, wall}, {0, wall + roof}}),
                  {{"base/down width/length?|first", 2 * half, level},
                   {"wall/side straight/y? height/length?|wall up|second", wall},
                   {"roof/tip height/up/rise?|tip/roof up wall?|rise", roof},
                   {"roof angle", degrees(std::atan2(roof, half))},
                   {"tip angle", 2 * degrees(std::atan2(half, roof))},
                   {"overall height/tip/roof|tip/roof base/down height/up?", wall + roof}},
                  {{"tip", upright}, {"flat", -upright}}});
}

Figure stairs(int steps, const Values& values) {
    std::vector<Vec2> corners{{0, 0}, {steps * values[0], 0}};
    for (int i = steps; i > 0; --i)
        corners.insert(corners.end(), {{i * values[0], i * values[1]}, {(i - 1) * values[0], i * values[1]}});
    return boxed({Contour::polygon(corners),
                  {{"step? run|step width/length/first|step", values[0]},
                   {"step? rise|step height/second", values[1]}},
                  {{"tip", level}, {"flat", -upright}},
                  level});
}

Figure lightning(const Values& values) {
    const Contour unit = Contour::polygon({{0.1, 0}, {1, 0.6}, {0.58, 0.6}, {0.9, 1}, {0, 0.4}, {0.42, 0.4}});
    return boxed({unit.moved({{values[0], 0}, {0, values[1]}})});
}

Figure hourglass(const Values& values) {
    if (values[2] >= values[0])
        return {};
    return {symmetric({{values[0] / 2, -values[1] / 2}, {values[2] / 2, 0}, {values[0] / 2, values[1] / 2}}),
            {{"waist/centre width?", values[2]}, {"end/up/down width", values[0]}}};
}

} // namespace tessera::figures
