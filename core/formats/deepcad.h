#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

/// DeepCAD's cad_json, whose lengths are metres.
Part readDeepCad(const Json& json);

/// One of the four "…FeatureOperation" names, which Text2CAD shares.
Combine combineNamed(const QString& operation);

} // namespace tessera
