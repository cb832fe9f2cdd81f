#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace tessera {

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

constexpr double degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

struct Vec2 {
    double x = 0;
    double y = 0;

    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec2&) const = default;
    double dot(Vec2 other) const { return x * other.x + y * other.y; }
    double cross(Vec2 other) const { return x * other.y - y * other.x; }
    Vec2 operator-() const { return {-x, -y}; }
    double length() const { return std::sqrt(x * x + y * y); }
    Vec2 unit() const { return *this * (1 / length()); }
    /// Turned a quarter anticlockwise.
    Vec2 left() const { return {-y, x}; }
    /// From +X, in radians.
    double angle() const { return std::atan2(y, x); }
    /// The turn from this direction to another, from -π to π.
    double angleTo(Vec2 other) const { return std::atan2(cross(other), dot(other)); }
    /// Anticlockwise, by an angle in radians.
    Vec2 rotated(double angle) const {
        return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
    }
};

/// At `degrees` from +X.
inline Vec2 polar(double length, double degrees) {
    return Vec2{length, 0}.rotated(radians(degrees));
}

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    bool operator==(const Vec3&) const = default;
    double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    static Vec3 along(int axis) { return {double(axis == 0), double(axis == 1), double(axis == 2)}; }
    double dot(Vec3 other) const { return x * other.x + y * other.y + z * other.z; }
    Vec3 cross(Vec3 other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    double length() const { return std::hypot(x, y, z); }
    Vec3 unit() const { return *this * (1 / length()); }
};

struct Box2 {
    static constexpr double far = std::numeric_limits<double>::infinity();
    Vec2 min{far, far};
    Vec2 max{-far, -far};

    void add(Vec2 point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) * 0.5; }
    /// They overlap, or are no more than `gap` apart along each axis.
    bool meets(const Box2& other, double gap) const {
        return min.x <= other.max.x + gap && other.min.x <= max.x + gap && min.y <= other.max.y + gap &&
               other.min.y <= max.y + gap;
    }
    double longerSide() const { return std::max(size().x, size().y); }
};

struct Box3 {
    Vec3 min{Box2::far, Box2::far, Box2::far};
    Vec3 max{-Box2::far, -Box2::far, -Box2::far};

    void add(Vec3 point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y), std::min(min.z, point.z)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y), std::max(max.z, point.z)};
    }
    bool holds(Vec3 point, double slack) const {
        return point.x >= min.x - slack && point.y >= min.y - slack && point.z >= min.z - slack &&
               point.x <= max.x + slack && point.y <= max.y + slack && point.z <= max.z + slack;
    }
    bool meets(const Box3& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
    Vec3 size() const { return max - min; }
    Vec3 centre() const { return (min + max) * 0.5; }
};

} // namespace tessera
