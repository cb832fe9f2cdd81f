#pragma once

#include "modeller/measure.h"
#include "part/part.h"

namespace tessera {

/// Combines a body with tools, which may overlap each other. The inputs stay as they are.
/// Throws an Error if the result is empty, invalid, or has a volume that these inputs cannot give.
Body combine(const Body& body, const std::vector<Body>& tools, Combine how);

Body unite(std::vector<Body> bodies);

/// Merges faces and edges that continue each other, where the result stays valid.
Body simplified(const Body& body);

} // namespace tessera
