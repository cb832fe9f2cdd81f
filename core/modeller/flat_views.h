#pragma once

#include "support/json.h"

#include <TopoDS_Shape.hxx>

namespace tessera {

// The kernel's side of profileOf and projectionsOf, in kernel/queries.h.

Json flatProfile(const TopoDS_Shape& shape, const Json& query);
Json projectedViews(const TopoDS_Shape& shape, const Json& query);

} // namespace tessera
