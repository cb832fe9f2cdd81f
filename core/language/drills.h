#pragma once

#include "language/tokens.h"

namespace tessera {

/// Turns the size in "#7 drill", "drill No. 29" or "letter F drill" into its diameter in millimetres.
void readDrillSizes(std::vector<Token>& tokens, const QString& text);

} // namespace tessera
