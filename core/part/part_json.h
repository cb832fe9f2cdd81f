#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

// How a Part travels between Tessera's processes. It is never stored, so it has no version.

Json toJson(const Part& part);
Part partFromJson(const Json& json);

Json toJson(const Prism& prism);
Prism prismFromJson(const Json& json);

} // namespace tessera
