#pragma once

#include "part/sketch.h"

#include <array>
#include <cstdint>

namespace tessera {

/// Triangles for shading, and the B-rep's own edges.
struct Mesh {
    using Xyz = std::array<float, 3>;
    std::vector<Xyz> points;
    std::vector<Xyz> normals;                            ///< One for each point.
    std::vector<std::array<std::uint32_t, 3>> triangles; ///< Anticlockwise from outside.
    std::vector<std::array<std::uint32_t, 2>> edges;     ///< Segments, without seams.
};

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
