#pragma once

#include "shapes/contour.h"

namespace tessera {

// Each gives an empty contour unless the two cross and leave one piece with no hole.

Contour united(const Contour& one, const Contour& other);
Contour without(const Contour& one, const Contour& other);

} // namespace tessera
