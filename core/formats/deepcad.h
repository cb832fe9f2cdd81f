#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

/// DeepCAD's cad_json, whose lengths are metres.
Part readDeepCad(const Json& json);

/// The four "…FeatureOperation" names, which Text2CAD and CCS share: a new body, then in the order of
/// Combine.
const QStringList& operationNames();
Combine combineNamed(const QString& operation);

} // namespace tessera
