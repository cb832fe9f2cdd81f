#pragma once

#include "part/vectors.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace tessera {

using Triangles = std::vector<std::array<std::uint32_t, 3>>;

/// Fills polygons that have their material on the left with anticlockwise Delaunay triangles. Corners are
/// numbered on through the polygons. Nothing if they cross.
std::optional<Triangles> triangulated(const std::vector<std::vector<Vec2>>& polygons);

} // namespace tessera
