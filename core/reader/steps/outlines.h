#pragma once

#include "reader/reading.h"
#include "reader/steps/statements.h"

namespace tessera::steps {

/// Closes the curves of one sketch into loops and faces. Gaps are bridged, and listed as unmet.
std::vector<Face> facesOf(std::span<const Statement> statements, Reading& reading);

} // namespace tessera::steps
