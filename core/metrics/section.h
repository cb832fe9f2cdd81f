#pragma once

#include "part/sketch.h"
#include "picture/picture.h"

namespace tessera {

/// Where a plane cuts a part and a reference that stand in one space: material of both, extra material of the
/// part, and missing material, in the colours of a Deviation. The picture is fitted to the two meshes, so it
/// holds still as the plane moves along its normal. An open mesh shows as a line.
Picture drawSection(const Mesh& part, const Mesh& reference, bool isReferenceClosed, const Plane& plane,
                    int width, int height);

} // namespace tessera
