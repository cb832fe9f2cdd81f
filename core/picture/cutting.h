#pragma once

#include "part/mesh.h"
#include "part/sketch.h"

namespace tessera {

/// Segments in a plane's sketch. Material lies to the same side of each.
using Cuts = std::vector<std::pair<Vec2, Vec2>>;

Cuts cutsOf(const Mesh& mesh, const Plane& plane);

/// What lies behind the plane, open where it is cut. Its faces keep their places.
Mesh behind(const Mesh& mesh, const Plane& plane);

/// The flat faces that close a solid's mesh where the plane cuts it, with their edges.
Mesh capOf(const Mesh& mesh, const Plane& plane);

/// Adds the points, triangles and edges of another mesh, for picking and outlines: normals and colours do not
/// follow.
void append(Mesh& mesh, const Mesh& other);

} // namespace tessera
