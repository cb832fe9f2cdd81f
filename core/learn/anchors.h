#pragma once

#include "learn/passage.h"
#include "learn/strokes.h"

namespace tessera::learn {

/// For each stroke, the slot where the text tells of it. They never go back. A stroke of which the text says
/// nothing stands with a neighbour. Numbers within `tolerance` are equal.
std::vector<int> anchorsOf(Strokes strokes, const std::vector<Slot>& numbers, double tolerance);

} // namespace tessera::learn
