#pragma once

#include "support/json.h"

#include <TopoDS_Shape.hxx>

namespace tessera {

/// The kernel's side of gaugeAt, in kernel/queries.h.
Json gauge(const TopoDS_Shape& shape, const Json& query);

} // namespace tessera
