#pragma once

#include "kernel/solid.h"

namespace tessera {

/// Intersection over union of two meshed solids, where they stand and at their true size. It measures
/// exact lengths along a grid of slanted rays, so that thin walls on any axis are hit.
double intersectionOverUnion(const Solid& a, const Solid& b);

} // namespace tessera
