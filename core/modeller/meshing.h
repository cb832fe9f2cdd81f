#pragma once

#include "kernel/solid.h"

#include <TopoDS_Shape.hxx>

namespace tessera {

enum class Fineness { Screen, File, Measure };

/// Tolerances follow the size of the shape, which stays as it is.
Mesh triangulate(const TopoDS_Shape& shape, Fineness fineness);

} // namespace tessera
