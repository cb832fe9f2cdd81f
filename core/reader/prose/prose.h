#pragma once

#include "reader/reading.h"
#include "reader/tokens.h"

namespace tessera::prose {

/// Reads a description of one body with its holes and edge treatments.
Reading read(const QString& specification, const std::vector<Token>& tokens);

} // namespace tessera::prose
