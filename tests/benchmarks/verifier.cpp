#include "benchmarks/verifier.h"

#include "part/loops.h"

#include <complex>

namespace tessera {
namespace {

using Z = std::complex<double>;
using std::numbers::pi;

constexpr double slack = 2e-3;

bool near(double a, double b) {
    return std::abs(a - b) <= slack * std::max(std::abs(a), std::abs(b));
}

Z at(const Point& point) {
    return {point.x.value(), point.y.value()};
}

struct Bend {
    Z centre;
    double sweep;
};

Bend bendOf(const Arc& arc) {
    const Z w = (at(arc.end) - at(arc.start)) / (at(arc.mid) - at(arc.start));
    const Z centre = at(arc.start) + (at(arc.mid) - at(arc.start)) * (w - std::norm(w)) / (w - std::conj(w));
    const double turn = std::arg((at(arc.end) - centre) / (at(arc.start) - centre));
    return {centre, w.imag() > 0 ? (turn > 0 ? turn : turn + 2 * pi) : (turn < 0 ? turn : turn - 2 * pi)};
}

std::vector<Z> trace(const Loop& loop) {
    constexpr int steps = 2000;
    std::vector<Z> points;
    for (const Curve& curve : loop.curves) {
        const auto* arc = std::get_if<Arc>(&curve.shape);
        const auto* circle = std::get_if<Circle>(&curve.shape);
        const auto* oval = std::get_if<Ellipse>(&curve.shape);
        for (int i = 0; i < (arc || circle || oval ? steps : 1); ++i) {
            const Z turn = std::polar(1.0, 2 * pi * i / steps);
            points.push_back(arc ? bendOf(*arc).centre + (at(arc->start) - bendOf(*arc).centre) *
                                                             std::polar(1.0, bendOf(*arc).sweep * i / steps)
                             : circle ? at(circle->centre) + turn * circle->radius.value()
                             : oval   ? at(oval->centre) + Z(turn.real() * oval->radiusX.value(),
                                                             turn.imag() * oval->radiusY.value()) *
                                                               std::polar(1.0, oval->angle.value() * pi / 180)
                                      : at(startOf(curve)));
        }
    }
    return points;
}

QStringList triangleClasses(std::vector<double> sides) {
    std::ranges::sort(sides);
    const double legs = sides[0] * sides[0] + sides[1] * sides[1];
    const QString angle = near(legs, sides[2] * sides[2]) ? u"right"_s
                          : legs < sides[2] * sides[2]    ? u"obtuse"_s
                                                          : u"acute"_s;
    QStringList classes{u"triangle"_s, u"triangle_"_s + angle};
    if (near(sides[0], sides[1]) || near(sides[1], sides[2]))
        classes << u"triangle_isosceles"_s << u"triangle_isosceles_"_s + angle;
    return classes << (near(sides[0], sides[2]) ? u"triangle_equilateral"_s
                       : classes.size() == 2    ? u"triangle_scalene"_s
                                                : QString());
}

/// By its diagonals, where the captioner goes by sides and turns.
QStringList quadrilateralClasses(const std::vector<Z>& p) {
    const Z d = p[2] - p[0];
    const Z e = p[3] - p[1];
    const double s = (std::conj(p[1] - p[0]) * e).imag() / (std::conj(d) * e).imag();
    const double t = (std::conj(p[1] - p[0]) * d).imag() / (std::conj(d) * e).imag();
    const bool isSquareOn = std::abs((d / e).real()) < slack * std::abs(d / e);
    const bool areEqual = near(std::abs(d), std::abs(e));
    const bool isParallelogram = near(s, 0.5) && near(t, 0.5);
    const bool hasParallel = near(s, t) || near(s, 1 - t);
    bool hasRightAngle = false;
    for (size_t i = 0; i < 4; ++i)
        hasRightAngle = hasRightAngle ||
                        near(std::abs(std::arg((p[(i + 1) % 4] - p[i]) / (p[(i + 3) % 4] - p[i]))), pi / 2);
    const bool isKite = isSquareOn && (near(s, 0.5) || near(t, 0.5));
    QStringList classes{u"quadrilateral"_s};
    for (const auto& [holds, name] : {std::pair(isParallelogram, "parallelogram"),
                                      {isParallelogram && areEqual, "rectangle"},
                                      {isParallelogram && isSquareOn, "rhombus"},
                                      {isParallelogram && isSquareOn && areEqual, "square"},
                                      {hasParallel && !isParallelogram, "trapezoid"},
                                      {hasParallel && !isParallelogram && areEqual, "trapezoid_isosceles"},
                                      {hasParallel && !isParallelogram && hasRightAngle, "trapezoid_right"},
                                      {isKite, "kite"},
                                      {!hasParallel && !isKite, "quadrilateral_irregular"}})
        if (holds)
            classes << QLatin1StringView(name);
    return classes;
}

QStringList polygonClasses(const std::vector<Z>& p) {
    const size_t n = p.size();
    std::vector<double> sides;
    std::vector<double> turns;
    for (size_t i = 0; i < n; ++i) {
        sides.push_back(std::abs(p[(i + 1) % n] - p[i]));
        turns.push_back(std::arg((p[(i + 2) % n] - p[(i + 1) % n]) / (p[(i + 1) % n] - p[i])));
    }
    QStringList classes = n == 3 ? triangleClasses(sides) : n == 4 ? quadrilateralClasses(p) : QStringList();
    if (near(std::ranges::min(sides), std::ranges::max(sides)) &&
        near(std::ranges::min(turns), std::ranges::max(turns)))
        classes << u"regular_polygon"_s;
    const auto square =
        std::ranges::count_if(turns, [](double turn) { return near(std::abs(turn), pi / 2); });
    if (n == 5 && square == 3 && std::ranges::min(turns) * std::ranges::max(turns) > 0)
        classes << u"rectangle_cut_corner"_s;
    if (n == 6 && square == 6)
        classes << u"rectangle_cut_rectangle"_s;
    return classes;
}

} // namespace

QStringList classesOf(const Loop& loop) {
    if (isClosed(loop.curves.front()))
        return {std::holds_alternative<Circle>(loop.curves.front().shape) ? u"circle"_s : u"ellipse"_s};
    std::vector<Z> corners;
    std::vector<Bend> bends;
    for (const Curve& curve : loop.curves) {
        corners.push_back(at(startOf(curve)));
        if (const auto* arc = std::get_if<Arc>(&curve.shape))
            bends.push_back(bendOf(*arc));
    }
    if (bends.size() != 1)
        return bends.empty() ? polygonClasses(corners) : QStringList();
    const double turns = std::abs(bends[0].sweep) / (2 * pi);
    if (corners.size() == 2)
        return {near(turns, 0.5) ? u"semicircle"_s : turns < 0.5 ? u"minor_arc"_s : u"major_arc"_s};
    const double size = std::abs(corners[0] - corners[1]);
    if (corners.size() != 3 || std::ranges::none_of(corners, [&](Z corner) {
            return std::abs(corner - bends[0].centre) < slack * size;
        }))
        return {};
    return {u"sector"_s, turns < 0.5 ? u"sector_minor"_s : u"sector_major"_s,
            near(turns, 0.25)   ? u"quarter_circle"_s
            : near(turns, 0.75) ? u"three_quarter_circle"_s
                                : QString()};
}

QString mismatchOf(const Loop& loop, const Json& expect) {
    const std::vector<Z> points = trace(loop);
    double area = 0;
    double perimeter = 0;
    Z moment;
    Box2 box;
    std::array<bool, 2> turnsTo{};
    for (size_t i = 0; i < points.size(); ++i) {
        const Z a = points[i];
        const Z b = points[(i + 1) % points.size()];
        area += (std::conj(a) * b).imag() / 2;
        moment += (a + b) * (std::conj(a) * b).imag() / 6.0;
        perimeter += std::abs(b - a);
        box.add({a.real(), a.imag()});
        if (const double turn = std::arg((points[(i + 2) % points.size()] - b) / (b - a));
            std::abs(turn) > 1e-5)
            turnsTo[size_t(turn > 0)] = true;
    }
    const auto lines = std::ranges::count_if(
        loop.curves, [](const Curve& curve) { return std::holds_alternative<Line>(curve.shape); });
    const Json measured{{"lines", lines},
                        {"arcs", std::ssize(loop.curves) - lines},
                        {"area", std::abs(area)},
                        {"perimeter", perimeter},
                        {"centroid", {moment.real() / area, moment.imag() / area}},
                        {"extent", {box.size().x, box.size().y}},
                        {"concave", turnsTo[0] && turnsTo[1]},
                        {"class", classesOf(loop)}};
    const auto isClose = [](const Json& a, const Json& b) {
        return std::abs(a.get<double>() - b.get<double>()) < 2e-3 + 2e-4 * std::abs(b.get<double>());
    };
    for (const auto& [name, wanted] : expect.items()) {
        const Json& found = measured.at(name);
        const bool agrees = name == "class"     ? std::ranges::find(found, wanted) != found.end()
                            : wanted.is_array() ? isClose(found[0], wanted[0]) && isClose(found[1], wanted[1])
                            : wanted.is_number() ? isClose(found, wanted)
                                                 : found == wanted;
        if (!agrees)
            return QString::fromStdString(name + " is " + found.dump() + ", not " + wanted.dump());
    }
    return {};
}

} // namespace tessera
