#include "shapes/prisms.h"

namespace tessera {
namespace {

/// As a share of a loop's length: loops that were recognised on splines are no more exact.
constexpr double likeness = 1e-4;

} // namespace

bool areParallel(const Plane& one, const Plane& other) {
    return one.normal.cross(other.normal).length() < 1e-5;
}

std::pair<double, double> heightsOf(const Prism& prism, const Plane& plane) {
    const double top = plane.heightOf(prism.plane.origin.value());
    const double bottom = top - prism.depth * prism.plane.normal.dot(plane.normal);
    return {std::min(top, bottom), std::max(top, bottom)};
}

Contour contourIn(const Prism& prism, const Plane& plane) {
    return Contour::of(prism.loop).moved(Motion::between(prism.plane, plane));
}

bool shareWalls(const Prism& one, const Prism& other) {
    if (!areParallel(one.plane, other.plane))
        return false;
    const auto [low, high] = heightsOf(other, one.plane);
    if (std::min(high, 0.0) - std::max(low, -one.depth) < 1e-4 * std::min(one.depth, other.depth))
        return false;
    const Contour contour = Contour::of(one.loop);
    return coincide(contour, contourIn(other, one.plane), likeness * contour.perimeter());
}

bool isSamePrism(const Prism& one, const Prism& other) {
    const auto [low, high] = heightsOf(other, one.plane);
    return std::abs(high) + std::abs(low + one.depth) < 10 * likeness * one.depth && shareWalls(one, other);
}

Prism turnedOver(Prism prism) {
    Plane plane = prism.plane.raised(-prism.depth);
    plane.normal = plane.normal * -1;
    prism.loop = contourIn(prism, plane).toLoop();
    prism.plane = plane;
    std::swap(prism.countersink, prism.farCountersink);
    return prism;
}

double distanceTo(const Prism& prism, Vec3 point) {
    const double height = prism.plane.heightOf(point);
    return std::hypot(Contour::of(prism.loop).distanceTo(prism.plane.toSketch(point)),
                      height - std::clamp(height, -prism.depth, 0.0));
}

bool liesWithin(const Contour& one, const Contour& other, double tolerance) {
    for (const Side& side : one.sides) {
        std::vector<double> cuts{0, 1};
        for (const Side& border : other.sides)
            for (const Vec2 point : crossings(side, border, tolerance))
                cuts.push_back(std::clamp(side.shareOf(point), 0.0, 1.0));
        std::ranges::sort(cuts);
        for (size_t i = 1; i < cuts.size(); ++i)
            if (const Vec2 point = side.at((cuts[i - 1] + cuts[i]) / 2);
                !other.contains(point) && other.distanceTo(point) > tolerance)
                return false;
    }
    return true;
}

} // namespace tessera
