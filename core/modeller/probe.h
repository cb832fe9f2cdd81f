#pragma once

#include "kernel/solid.h"

#include <TopoDS_Shape.hxx>

namespace tessera {

/// The distances ahead, in order, at which a ray enters or leaves the shape.
std::vector<double> surfacesAlong(const TopoDS_Shape& shape, Vec3 from, Vec3 direction);

/// The corner, edge or face nearest a point, or a null shape if none is within `reach`.
TopoDS_Shape nearestTo(const TopoDS_Shape& shape, TopAbs_ShapeEnum kind, Vec3 point,
                       double reach = Box2::far);

/// The face nearest a point. Throws an Error unless it is flat.
FoundFace faceNear(const TopoDS_Shape& shape, Vec3 point);

} // namespace tessera
