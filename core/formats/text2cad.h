#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

/// Text2CAD's minimal JSON. Its numbers have no unit and are taken as millimetres.
Part readText2Cad(const Json& json);

/// Straight extrusions in that form, exactly and in millimetres. Throws an Error for any other part.
Json writeText2Cad(const Part& part);

} // namespace tessera
