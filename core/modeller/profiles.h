#pragma once

#include "part/sketch.h"

#include <TopoDS_Face.hxx>
#include <TopoDS_Wire.hxx>
#include <gp_Ax2.hxx>

namespace tessera {

inline gp_XYZ xyz(Vec3 v) {
    return {v.x, v.y, v.z};
}

/// The plane's frame, moved to a point of the sketch.
gp_Ax2 frameAt(const Plane& plane, Vec2 point);

/// Returns the value, or throws an Error that says `what` must be above zero.
double positive(const Dim& dim, const QString& what);

/// Lines and arcs, head to tail, as an open wire.
TopoDS_Wire pathWire(const Plane& plane, const std::vector<Curve>& curves);

/// Anticlockwise about the plane's normal. Throws an Error if the loop is open.
TopoDS_Wire loopWire(const Plane& plane, const Loop& loop);

/// Unchecked: loops may cross.
TopoDS_Face planarFace(const Plane& plane, const Face& face);

} // namespace tessera
