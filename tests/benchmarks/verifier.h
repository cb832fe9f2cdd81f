#pragma once

#include "part/sketch.h"
#include "support/json.h"

namespace tessera {

// A judge of loops that shares no code with the captioner or the constructor.

/// Every class that the loop belongs to, special cases included, such as "square" and "rectangle".
QStringList classesOf(const Loop& loop);

/// What of an edit case's `expect` the loop does not meet, or nothing.
QString mismatchOf(const Loop& loop, const Json& expect);

} // namespace tessera
