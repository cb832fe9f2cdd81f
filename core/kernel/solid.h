#pragma once

#include "part/mesh.h"
#include "part/sketch.h"

namespace tessera {

/// What the kernel tells of a valid solid. The B-rep stays in the kernel's process.
struct Solid {
    double volume = 0;
    double area = 0;
    Vec3 min;
    Vec3 max;
    int bodies = 0;
    int faces = 0;
    std::vector<Id> idleCuts; ///< Features that were to remove material and met none.
    Mesh mesh;                ///< Empty unless asked for.

    Vec3 size() const { return max - min; }
};

} // namespace tessera
