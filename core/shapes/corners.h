#pragma once

#include "shapes/contour.h"

namespace tessera {

struct CornerCut {
    enum Kind {
        Fillet,  ///< `size` is the radius.
        Chamfer, ///< `size` is set back along the more level side, and `upright` along the other.
        Step,    ///< As a chamfer, but square.
        Scallop, ///< A bite of radius `size` about the corner.
        Dogbone, ///< An ear of radius `size` about the corner.
    };
    Kind kind = Fillet;
    double size = 0;
    double upright = 0;
};

/// The sides that start at a corner.
std::vector<size_t> sharpCorners(const Contour& contour);

/// Throws an Error where the cuts do not fit on the sides.
Contour cutCorners(const Contour& contour, const std::vector<std::pair<size_t, CornerCut>>& cuts);

/// The contour with the corners back that fillets of one radius have taken from between its lines.
Contour unfilleted(const Contour& contour);

} // namespace tessera
