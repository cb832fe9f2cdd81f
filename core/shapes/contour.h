#pragma once

#include "part/sketch.h"
#include "shapes/side.h"

#include <optional>

namespace tessera {

/// Takes (u, v) to shift + u·x + v·y. Contours keep their arcs only if x and y are square and equally long.
struct Motion {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 shift;

    static Motion by(Vec2 offset) { return {.shift = offset}; }
    static Motion turning(double degrees, Vec2 pivot = {});
    static Motion scaling(double factor, Vec2 pivot = {});
    /// Reverses whatever lies along the unit `normal`.
    static Motion mirroring(Vec2 normal, Vec2 pivot = {});
    /// From one plane's sketch to a parallel one's.
    static Motion between(const Plane& from, const Plane& to);

    Vec2 ofDirection(Vec2 direction) const { return x * direction.x + y * direction.y; }
    Vec2 operator()(Vec2 point) const { return shift + ofDirection(point); }
    Motion then(const Motion& next) const { return {next.ofDirection(x), next.ofDirection(y), next(shift)}; }
};

/// A closed curve in plain numbers, for measuring and constructing. A circle is two half arcs.
struct Contour {
    struct Oval {
        Vec2 centre;
        Vec2 axis; ///< From the centre to one end.
        double across = 0;
    };
    std::vector<Side> sides;  ///< Head to tail, anticlockwise.
    std::optional<Oval> oval; ///< An ellipse, which the sides then follow closely.

    static Contour circle(Vec2 centre, double radius);
    static Contour ellipse(const Oval& oval);
    static Contour polygon(const std::vector<Vec2>& corners);
    static Contour box(Vec2 min, Vec2 max);
    /// Sides that meet head to tail either way round. Those that continue each other are merged.
    static Contour of(std::vector<Side> sides);
    static Contour of(const Loop& loop);

    Loop toLoop() const;
    Contour moved(const Motion& motion) const;
    /// Points along it, with arcs in steps of at most 6°.
    std::vector<Vec2> points() const;

    bool empty() const { return sides.empty(); }
    bool isCircle() const;
    /// A circle counts as one arc.
    int arcCount() const;
    int lineCount() const;
    /// The turn to the left, in radians, where this side starts.
    double turnAt(size_t side) const;
    const Side& before(size_t side) const { return sides[(side + sides.size() - 1) % sides.size()]; }

    double area() const;
    double perimeter() const;
    Vec2 centroid() const;
    double reach(Vec2 direction) const;
    double extent(Vec2 direction) const { return reach(direction) + reach(-direction); }
    Box2 bounds() const;
    /// Lengths below this are noise at its size.
    double tolerance() const { return 1e-6 * perimeter() / 4; }
    /// The arc that it is mostly made of, as a bore with a keyway is, or null.
    const Side* mainArc() const;
    /// What people take for its middle: the main arc's centre, the centroid of a triangle or of an
    /// equal-sided polygon, else the middle of its box.
    Vec2 centre() const;

    bool contains(Vec2 point) const;
    double distanceTo(Vec2 point) const;
    /// It has area, and neither crosses nor touches itself.
    bool isSimple() const;
};

double distanceBetween(const Contour& one, const Contour& other);
bool coincide(const Contour& one, const Contour& other, double tolerance);

/// Of the first contour to the second. Those nearer than `gap` meet.
enum class Relation { Inside, Around, Apart, Meeting };
Relation relate(const Contour& one, const Contour& other, double gap);
/// Each is Apart from all the others.
bool keepApart(const std::vector<Contour>& contours, double gap);

} // namespace tessera
