#pragma once

#include "part/dimension.h"
#include "part/vectors.h"

#include <variant>
#include <vector>

namespace tessera {

/// Given by Part::add and never reused within a part. 0 is none.
using Id = int;

struct Point {
    Dim x;
    Dim y;

    static Point at(Vec2 place) { return {place.x, place.y}; }
    Vec2 value() const { return {x.value(), y.value()}; }
};

struct Point3 {
    Dim x;
    Dim y;
    Dim z;

    static Point3 at(Vec3 place) { return {place.x, place.y, place.z}; }
    Vec3 value() const { return {x.value(), y.value(), z.value()}; }
};

/// A right-handed frame with unit axes. Sketch point (u, v) lies at origin + u·xAxis + v·yAxis.
struct Plane {
    Point3 origin;
    Vec3 xAxis{1, 0, 0};
    Vec3 normal{0, 0, 1};

    Vec3 yAxis() const { return normal.cross(xAxis); }
    Vec3 toWorld(Vec2 point) const { return origin.value() + xAxis * point.x + yAxis() * point.y; }

    /// Where a point lies when it is dropped onto the plane, and how far above it.
    Vec2 toSketch(Vec3 point) const {
        return {(point - origin.value()).dot(xAxis), (point - origin.value()).dot(yAxis())};
    }
    double heightOf(Vec3 point) const { return (point - origin.value()).dot(normal); }
    Plane raised(double height) const {
        return {Point3::at(origin.value() + normal * height), xAxis, normal};
    }

    /// The frame in which a drawing shows faces normal to this axis, whichever way the axis points: normal
    /// to Z, right is +X and up is +Y; elsewhere up is toward +Z.
    static Plane upright(Vec3 axis);

    /// Text2CAD's convention: degrees about z, y and x, with the axes as the rows of Rx·Ry·Rz.
    static Plane fromEuler(Vec3 degrees, Vec3 origin);
    /// The degrees that fromEuler takes.
    Vec3 euler() const;
};

struct Line {
    Point start;
    Point end;
};

struct Arc {
    Point start;
    Point mid; ///< Any point on the arc between its ends.
    Point end;
};

struct Circle {
    Point centre;
    Dim radius;
};

struct Ellipse {
    Point centre;
    Dim radiusX;
    Dim radiusY;
    Dim angle;
};

struct Curve {
    std::variant<Line, Arc, Circle, Ellipse> shape;
    Id id = 0;
};

/// One circle or ellipse, or lines and arcs head to tail.
struct Loop {
    std::vector<Curve> curves;
    Id id = 0;
};

/// An outline, then its holes.
struct Face {
    std::vector<Loop> loops;
};

/// Its faces are united.
struct Sketch {
    Plane plane;
    std::vector<Face> faces;
};

Loop circleLoop(const Point& centre, const Dim& radius);
Loop polygonLoop(const std::vector<Point>& corners);
Loop rectangleLoop(const Point& centre, const Dim& length, const Dim& width);
/// About the origin, with its first corner on +X.
Loop regularPolygonLoop(int sides, const Dim& cornerRadius);

} // namespace tessera
