#pragma once

#include "part/part.h"
#include "shapes/contour.h"

namespace tessera {

bool areParallel(const Plane& one, const Plane& other);

/// The least and the greatest height of a prism's walls above a parallel plane.
std::pair<double, double> heightsOf(const Prism& prism, const Plane& plane);

/// Its loop as seen in a parallel plane.
Contour contourIn(const Prism& prism, const Plane& plane);

/// They stand on one loop, and their depths overlap.
bool shareWalls(const Prism& one, const Prism& other);

/// They stand on one loop, from end to end.
bool isSamePrism(const Prism& one, const Prism& other);

/// The same walls, seen from their other end.
Prism turnedOver(Prism prism);

/// From a point to the nearest of its walls.
double distanceTo(const Prism& prism, Vec3 point);

/// No part of `one` is outside `other`, though they may touch.
bool liesWithin(const Contour& one, const Contour& other, double tolerance);

} // namespace tessera
