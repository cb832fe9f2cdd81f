#pragma once

#include "part/sketch.h"

#include <optional>

namespace tessera {

// Plane geometry of curves and loops.

/// True for a circle or an ellipse.
bool isClosed(const Curve& curve);
/// The ends of a line or an arc.
const Point& startOf(const Curve& curve);
const Point& endOf(const Curve& curve);
Curve reversed(Curve curve);

/// The curve with every point and radius multiplied by `factor`.
Curve scaled(Curve curve, double factor);

Curve moved(Curve curve, Vec2 offset);

/// Nothing where the three points lie on one line.
std::optional<Vec2> centreOf(const Arc& arc);

/// Corners of a polygon that follows the loop closely.
std::vector<Vec2> outlineOf(const Loop& loop);
Box2 boundsOf(const std::vector<Vec2>& outline);
Box2 boundsOf(const std::vector<Face>& faces);
double areaOf(const std::vector<Vec2>& outline);
bool isClockwise(const std::vector<Vec2>& outline);
bool encloses(const std::vector<Vec2>& outline, Vec2 point);
bool covers(const Face& face, Vec2 point);

/// Whether straight sides of the loop cross, touch or run back over each other. Arcs are not judged.
bool crossesItself(const Loop& loop);

/// Orders and turns curves so that each starts exactly where the last ended, bridging gaps up to
/// `tolerance`. Nothing if they do not form one closed loop.
std::optional<Loop> chain(std::vector<Curve> curves, double tolerance);

/// Faces by containment: a loop inside one other is a hole, inside two an island.
std::vector<Face> nest(std::vector<Loop> loops);

/// One face whose outline is the largest of the loops.
Face faceOf(std::vector<Loop> loops);

} // namespace tessera
