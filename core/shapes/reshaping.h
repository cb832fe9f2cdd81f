#pragma once

#include "shapes/contour.h"

namespace tessera {

// Each throws an Error where nothing of the kind is left.

/// Every side moves outward by the distance, and corners stay sharp.
Contour offsetBy(const Contour& contour, double distance);

/// Longer by `change` along a unit direction, about its middle. Where straight sides run that way they take
/// the change, so corners and round ends keep their size. A circle becomes a slot.
Contour stretched(const Contour& contour, Vec2 direction, double change);

/// Round ends on a straight middle, `length` overall, about the origin and along X.
Contour slotContour(double length, double width);

/// The unit direction in which a slot, an ellipse or a rectangle is longest. Else X or Y.
Vec2 longAxis(const Contour& contour);

} // namespace tessera
