#pragma once

#include "language/rewriting.h"

namespace tessera::prose {

/// Marks fits such as H7, classes of thread and the numbers of bearings, which look like sizes.
void markCodes(const QString& text, std::vector<Term>& terms);

} // namespace tessera::prose
