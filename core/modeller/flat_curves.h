#pragma once

#include "shapes/contour.h"

#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

namespace tessera {

/// An edge that is dropped onto a plane, in its own direction. Lines and arcs stay exact, and other curves
/// become arcs within `tolerance`.
std::vector<Side> sidesOf(const TopoDS_Edge& edge, const Plane& plane, double tolerance);

/// The loops of a face that is parallel to the plane, its outline first.
std::vector<Contour> contoursOf(const TopoDS_Face& face, const Plane& plane);

} // namespace tessera
