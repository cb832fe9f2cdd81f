#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

// How a Part travels between Tessera's processes, and how a project stores it. A change here is a new version
// of the project format.

Json toJson(const Part& part);
Part partFromJson(const Json& json);

Json toJson(const Prism& prism);
Prism prismFromJson(const Json& json);

} // namespace tessera
