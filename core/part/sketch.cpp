#include "part/sketch.h"

namespace tessera {
namespace {

/// Right angles should give axes of exactly 0 and 1.
double snapped(double value) {
    return std::abs(value - std::round(value * 2) / 2) < 1e-12 ? std::round(value * 2) / 2 : value;
}

Vec3 snapped(Vec3 v) {
    return {snapped(v.x), snapped(v.y), snapped(v.z)};
}

} // namespace

Plane Plane::upright(Vec3 axis) {
    constexpr double noise = 1e-9;
    const double lead = std::abs(axis.z) > noise ? axis.z : std::abs(axis.y) > noise ? -axis.y : axis.x;
    const Vec3 normal = snapped(axis.unit() * (lead < 0 ? -1 : 1));
    const Vec3 level = Vec3{0, 0, 1}.cross(normal);
    return {{}, level.length() < 1e-6 ? Vec3{0, 1, 0}.cross(normal).unit() : snapped(level.unit()), normal};
}

Plane Plane::fromEuler(Vec3 degrees, Vec3 origin) {
    using std::cos, std::sin;
    const double a = radians(degrees.x);
    const double b = radians(degrees.y);
    const double c = radians(degrees.z);
    const Vec3 x{cos(b) * cos(a), -cos(b) * sin(a), sin(b)};
    const Vec3 y{cos(c) * sin(a) + sin(c) * sin(b) * cos(a), cos(c) * cos(a) - sin(c) * sin(b) * sin(a),
                 -sin(c) * cos(b)};
    return {Point3::at(origin), snapped(x), snapped(x.cross(y))};
}

Vec3 Plane::euler() const {
    const Vec3 x = xAxis;
    const Vec3 y = yAxis();
    const bool isUpright = std::hypot(x.x, x.y) < 1e-9;
    const auto tidy = [](double angle) {
        const double rounded = std::round(degrees(angle) * 1e8) / 1e8;
        return rounded == -180 ? 180 : rounded + 0.0;
    };
    return {tidy(isUpright ? std::atan2(y.x, y.y) : std::atan2(-x.y, x.x)),
            tidy(std::asin(std::clamp(x.z, -1.0, 1.0))), isUpright ? 0 : tidy(std::atan2(-y.z, normal.z))};
}

Loop circleLoop(const Point& centre, const Dim& radius) {
    return {{Curve{Circle{centre, radius}}}};
}

Loop polygonLoop(const std::vector<Point>& corners) {
    Loop loop;
    for (size_t i = 0; i < corners.size(); ++i)
        loop.curves.push_back({Line{corners[i], corners[(i + 1) % corners.size()]}});
    return loop;
}

Loop rectangleLoop(const Point& centre, const Dim& length, const Dim& width) {
    const Dim left = centre.x - length / 2;
    const Dim right = centre.x + length / 2;
    const Dim front = centre.y - width / 2;
    const Dim back = centre.y + width / 2;
    return polygonLoop({{left, front}, {right, front}, {right, back}, {left, back}});
}

Loop regularPolygonLoop(int sides, const Dim& cornerRadius) {
    std::vector<Point> corners;
    for (int i = 0; i < sides; ++i) {
        const Vec2 toward = Vec2{1, 0}.rotated(radians(360.0 * i / sides));
        corners.push_back({cornerRadius * snapped(toward.x), cornerRadius * snapped(toward.y)});
    }
    return polygonLoop(corners);
}

} // namespace tessera
