#include "part/loops.h"

#include "support/overloaded.h"

#include <numeric>

namespace tessera {
namespace {

constexpr int stepsPerTurn = 72;
constexpr double fullTurn = 2 * std::numbers::pi;

template <class AnyCurve>
auto& endPoint(AnyCurve& curve, bool last) {
    if (auto* arc = std::get_if<Arc>(&curve.shape))
        return last ? arc->end : arc->start;
    auto& line = std::get<Line>(curve.shape);
    return last ? line.end : line.start;
}

double gap(const Point& a, const Point& b) {
    return (a.value() - b.value()).length();
}

void appendArc(const Arc& arc, std::vector<Vec2>& outline) {
    const Vec2 start = arc.start.value();
    outline.push_back(start);
    const std::optional<Vec2> centre = centreOf(arc);
    if (!centre)
        return;
    const Vec2 from = start - *centre;
    const Vec2 to = arc.end.value() - *centre;
    const double turn = (arc.mid.value() - start).cross(arc.end.value() - start) > 0 ? 1 : -1;
    const double sweep = std::fmod(turn * std::atan2(from.cross(to), from.dot(to)) + fullTurn, fullTurn);
    const int steps = 2 + static_cast<int>(sweep / fullTurn * stepsPerTurn);
    for (int i = 1; i < steps; ++i)
        outline.push_back(*centre + from.rotated(turn * sweep * i / steps));
}

void appendEllipse(const Ellipse& ellipse, std::vector<Vec2>& outline) {
    for (int i = 0; i < stepsPerTurn; ++i) {
        const Vec2 toward = Vec2{1, 0}.rotated(fullTurn * i / stepsPerTurn);
        const Vec2 point{toward.x * ellipse.radiusX.value(), toward.y * ellipse.radiusY.value()};
        outline.push_back(ellipse.centre.value() + point.rotated(radians(ellipse.angle.value())));
    }
}

double signedArea(const std::vector<Vec2>& outline) {
    double twice = 0;
    for (size_t i = 0; i < outline.size(); ++i)
        twice += outline[i].cross(outline[(i + 1) % outline.size()]);
    return twice / 2;
}

/// Holes may touch their outline, so a few points on it or just past it do not decide.
bool mostlyInside(const std::vector<Vec2>& inner, const std::vector<Vec2>& outer) {
    const Vec2 middle = boundsOf(inner).centre();
    const auto inside = std::ranges::count_if(
        inner, [&](Vec2 point) { return encloses(outer, point + (middle - point) * 1e-4); });
    return inside * 4 > std::ssize(inner) * 3;
}

} // namespace

bool isClosed(const Curve& curve) {
    return std::holds_alternative<Circle>(curve.shape) || std::holds_alternative<Ellipse>(curve.shape);
}

const Point& startOf(const Curve& curve) {
    return endPoint(curve, false);
}

const Point& endOf(const Curve& curve) {
    return endPoint(curve, true);
}

Curve reversed(Curve curve) {
    std::swap(endPoint(curve, false), endPoint(curve, true));
    return curve;
}

Curve scaled(Curve curve, double factor) {
    const auto scale = [factor](auto&... dims) { ((dims = dims * factor), ...); };
    std::visit(Overloaded{[&](Line& c) { scale(c.start.x, c.start.y, c.end.x, c.end.y); },
                          [&](Arc& c) { scale(c.start.x, c.start.y, c.mid.x, c.mid.y, c.end.x, c.end.y); },
                          [&](Circle& c) { scale(c.centre.x, c.centre.y, c.radius); },
                          [&](Ellipse& c) { scale(c.centre.x, c.centre.y, c.radiusX, c.radiusY); }},
               curve.shape);
    return curve;
}

Curve moved(Curve curve, Vec2 offset) {
    const auto move = [offset](auto&... points) {
        ((points = {points.x + offset.x, points.y + offset.y}), ...);
    };
    std::visit(Overloaded{[&](Line& c) { move(c.start, c.end); },
                          [&](Arc& c) { move(c.start, c.mid, c.end); }, [&](auto& c) { move(c.centre); }},
               curve.shape);
    return curve;
}

std::optional<Vec2> centreOf(const Arc& arc) {
    const Vec2 a = arc.mid.value() - arc.start.value();
    const Vec2 b = arc.end.value() - arc.start.value();
    const double twiceArea = a.cross(b);
    if (std::abs(twiceArea) <= 1e-9 * a.length() * b.length())
        return {};
    return arc.start.value() +
           Vec2{b.y * a.dot(a) - a.y * b.dot(b), a.x * b.dot(b) - b.x * a.dot(a)} * (0.5 / twiceArea);
}

std::vector<Vec2> outlineOf(const Loop& loop) {
    std::vector<Vec2> outline;
    for (const Curve& curve : loop.curves) {
        std::visit(
            Overloaded{[&](const Line& line) { outline.push_back(line.start.value()); },
                       [&](const Arc& arc) { appendArc(arc, outline); },
                       [&](const Circle& c) { appendEllipse({c.centre, c.radius, c.radius, 0}, outline); },
                       [&](const Ellipse& ellipse) { appendEllipse(ellipse, outline); }},
            curve.shape);
    }
    return outline;
}

Box2 boundsOf(const std::vector<Vec2>& outline) {
    Box2 box;
    for (const Vec2 point : outline)
        box.add(point);
    return box;
}

Box2 boundsOf(const std::vector<Face>& faces) {
    Box2 box;
    for (const Face& face : faces)
        for (const Loop& loop : face.loops)
            for (const Vec2 point : outlineOf(loop))
                box.add(point);
    return box;
}

double areaOf(const std::vector<Vec2>& outline) {
    return std::abs(signedArea(outline));
}

bool isClockwise(const std::vector<Vec2>& outline) {
    return signedArea(outline) < 0;
}

bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

bool covers(const Face& face, Vec2 point) {
    const auto holds = [&](const Loop& loop) { return encloses(outlineOf(loop), point); };
    return holds(face.loops.front()) && std::none_of(face.loops.begin() + 1, face.loops.end(), holds);
}

bool crossesItself(const Loop& loop) {
    const size_t count = loop.curves.size();
    for (size_t i = 0; i < count; ++i) {
        const auto* one = std::get_if<Line>(&loop.curves[i].shape);
        for (size_t j = i + 1; one && j < count; ++j) {
            const auto* other = std::get_if<Line>(&loop.curves[j].shape);
            if (!other)
                continue;
            const Vec2 a = one->end.value() - one->start.value();
            const Vec2 b = other->end.value() - other->start.value();
            const Vec2 between = other->start.value() - one->start.value();
            const bool areNeighbours = j == i + 1 || (i == 0 && j == count - 1);
            const auto isOn = [](double share) { return share >= 0 && share <= 1; };
            if (areNeighbours ? a.cross(b) == 0 && a.dot(b) < 0
                              : a.cross(b) != 0 && isOn(between.cross(b) / a.cross(b)) &&
                                    isOn(between.cross(a) / a.cross(b)))
                return true;
        }
    }
    return false;
}

std::optional<Loop> chain(std::vector<Curve> curves, double tolerance) {
    if (curves.size() == 1 && isClosed(curves.front()))
        return Loop{curves};
    if (std::ranges::any_of(curves, isClosed))
        return {};
    std::erase_if(curves, [](const Curve& curve) { return gap(startOf(curve), endOf(curve)) == 0; });
    if (curves.size() < 2)
        return {};

    for (auto next = curves.begin() + 1; next != curves.end(); ++next) {
        const Point pen = endOf(*(next - 1));
        const auto reach = [&](const Curve& c) { return std::min(gap(pen, startOf(c)), gap(pen, endOf(c))); };
        if (gap(pen, startOf(*next)) > 0) {
            const auto nearest = std::ranges::min_element(next, curves.end(), {}, reach);
            std::rotate(next, nearest, nearest + 1);
        }
        if (reach(*next) > tolerance)
            return {};
        if (gap(pen, endOf(*next)) < gap(pen, startOf(*next)))
            *next = reversed(*next);
        endPoint(*next, false) = pen;
    }
    if (gap(endOf(curves.back()), startOf(curves.front())) > tolerance)
        return {};
    endPoint(curves.back(), true) = startOf(curves.front());
    return Loop{curves};
}

std::vector<Face> nest(std::vector<Loop> loops) {
    struct Region {
        size_t loop;
        std::vector<Vec2> outline;
        double area;
        Box2 box;
        std::optional<size_t> face; ///< The face that it outlines, unless it is a hole.
    };
    std::vector<Region> regions;
    for (size_t i = 0; i < loops.size(); ++i) {
        const std::vector<Vec2> outline = outlineOf(loops[i]);
        regions.push_back({i, outline, areaOf(outline), boundsOf(outline), {}});
    }
    std::ranges::stable_sort(regions, std::greater(), &Region::area);

    std::vector<Face> faces;
    for (auto region = regions.begin(); region != regions.end(); ++region) {
        const auto parent =
            std::find_if(std::reverse_iterator(region), regions.rend(), [&](const Region& other) {
                return other.area > region->area && other.box.meets(region->box, 0) &&
                       mostlyInside(region->outline, other.outline);
            });
        const std::optional<size_t> around = parent == regions.rend() ? std::nullopt : parent->face;
        if (around) {
            faces[*around].loops.push_back(std::move(loops[region->loop]));
        } else {
            region->face = faces.size();
            faces.push_back({{std::move(loops[region->loop])}});
        }
    }
    return faces;
}

Face faceOf(std::vector<Loop> loops) {
    const auto outer =
        std::ranges::max_element(loops, {}, [](const Loop& loop) { return areaOf(outlineOf(loop)); });
    if (outer != loops.end())
        std::rotate(loops.begin(), outer, outer + 1);
    return {std::move(loops)};
}

} // namespace tessera
