#pragma once

#include "kernel/solid.h"
#include "modeller/validity.h"

#include <TopoDS_Shape.hxx>

namespace tessera {

struct Peg;

/// One or more solids that passed the kernel's checks.
struct Body {
    TopoDS_Shape shape;
    double volume = 0;
    std::shared_ptr<const Peg> peg; ///< For a tool that may be inlaid.
};

double volumeOf(const TopoDS_Shape& shape);
/// Quick and loose.
Box3 boxOf(const TopoDS_Shape& shape);
/// The diagonal of that box.
double extentOf(const TopoDS_Shape& shape);
std::vector<TopoDS_Shape> subShapes(const TopoDS_Shape& shape, TopAbs_ShapeEnum kind);
TopoDS_Shape compoundOf(const std::vector<TopoDS_Shape>& shapes);

/// Throws an Error with `complaint` unless the shape is valid and holds solids with volume.
Body checked(const TopoDS_Shape& shape, const QString& complaint);

Solid measure(const Body& body);

} // namespace tessera
