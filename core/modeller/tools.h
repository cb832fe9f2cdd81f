#pragma once

#include "modeller/measure.h"
#include "part/part.h"

namespace tessera {

// The solids that a feature adds, cuts or intersects with. They may overlap each other.

std::vector<Body> toolsOf(const Extrude& extrude);
std::vector<Body> toolsOf(const Revolve& revolve);
std::vector<Body> toolsOf(const Loft& loft);
std::vector<Body> toolsOf(const Sweep& sweep);
/// `target` tells how long a through hole must be.
std::vector<Body> toolsOf(const Hole& hole, const Body& target);
/// Copies of `source` at every place but the first.
std::vector<Body> toolsOf(const Pattern& pattern, const std::vector<Body>& source);

} // namespace tessera
