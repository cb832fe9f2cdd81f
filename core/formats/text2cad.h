#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

/// Text2CAD's minimal JSON. Its numbers have no unit and are taken as millimetres.
Part readText2Cad(const Json& json);

} // namespace tessera
