#pragma once

#include "kernel/solid.h"
#include "shapes/contour.h"

#include <TopoDS_Face.hxx>

namespace tessera {

/// A loop of the B-rep, with the faces that make it.
struct Recognised : FoundLoop {
    Contour contour; ///< In the prism's plane.
    std::vector<TopoDS_Face> walls;
    std::vector<TopoDS_Face> cones;
    /// The flat faces that its depth ends on: the floor of a pocket, or the top of a boss or an outline.
    std::vector<TopoDS_Face> ends;
    bool hasFlatMouth = true;
    bool hasFlatFarEnd = true;
};

/// The holes, pockets, bosses and outlines of each solid, in an order that depends on their geometry alone.
/// No face is a wall of two.
std::vector<Recognised> recognise(const TopoDS_Shape& shape);

} // namespace tessera
