#include "picture/orbit.h"

namespace tessera {

Vec3 Orbit::towardEye() const {
    const Vec2 level = Vec2{std::cos(radians(elevation)), 0}.rotated(radians(azimuth));
    return {level.x, level.y, std::sin(radians(elevation))};
}

Vec3 Orbit::right() const {
    return {-std::sin(radians(azimuth)), std::cos(radians(azimuth)), 0};
}

void Orbit::turn(double byAzimuth, double byElevation) {
    azimuth = std::remainder(azimuth + byAzimuth, 360);
    elevation = std::clamp(elevation + byElevation, -90.0, 90.0);
}

void Orbit::lookFrom(Vec3 direction) {
    azimuth = direction.x == 0 && direction.y == 0 ? -90 : std::atan2(direction.y, direction.x) / radians(1);
    elevation = std::asin(direction.unit().z) / radians(1);
}

void Orbit::fit(Vec3 min, Vec3 max, double aspect) {
    const Vec3 half = (max - min) * 0.5;
    const auto reach = [&](Vec3 way) {
        return std::abs(way.x) * half.x + std::abs(way.y) * half.y + std::abs(way.z) * half.z;
    };
    target = min + half;
    halfHeight = std::max(reach(up()), reach(right()) / aspect);
}

const QStringList& viewNames() {
    static const QStringList names = QStringLiteral("home top front right bottom back left").split(u' ');
    return names;
}

Orbit standardView(int view) {
    constexpr std::array<Vec3, 6> sides{
        {{0, 0, 1}, {0, -1, 0}, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}, {-1, 0, 0}}};
    Orbit orbit;
    if (view > 0)
        orbit.lookFrom(sides[size_t(view - 1)]);
    return orbit;
}

} // namespace tessera
