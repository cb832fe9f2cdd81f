#pragma once

#include <TopoDS_Shape.hxx>

namespace tessera {

/// OpenCASCADE's own check, in a time that grows with the number of holes in a face and not its square.
bool isValid(const TopoDS_Shape& shape);

} // namespace tessera
