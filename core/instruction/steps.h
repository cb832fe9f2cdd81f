#pragma once

#include "instruction/instruction.h"
#include "instruction/wording.h"
#include "shapes/wish.h"

namespace tessera {

/// One change to a contour. It throws an Error where that cannot be made.
using Step = std::function<Contour(const Contour&)>;

// Each reads the step that the wording is focused on, and takes the words that it obeys.

/// Without a verb, only numbers with a direction such as "left" count.
Step readMove(Wording& wording, const Setting& setting, bool isVerbless = false);
Step readRotation(Wording& wording, const Setting& setting);
Step readMirror(Wording& wording, const Setting& setting);
/// A facing such as "vertical", said of the loop as it is.
Step readFacing(Wording& wording);

Step readResize(Wording& wording, const Setting& setting);
Step readOffset(Wording& wording);
/// "Move the top edge…": along its normal, or sideways.
Step readEdgeMove(Wording& wording, const Setting& setting);

/// `kind` is fillet, chamfer, step, scallop or dogbone.
Step readCornerCut(Wording& wording, const QString& kind);
/// `kind` is notch, tab, keyway or flat.
Step readEdgeFeature(Wording& wording, const Setting& setting, const QString& kind);
/// `kind` is bulge, peak or ends.
Step readSideSwap(Wording& wording, const Setting& setting, const QString& kind);

/// Standards add the size that they fix to `wish`.
FeatureChange readFeature(Wording& wording, const Setting& setting, Wish& wish);

/// Moves a contour so that it keeps the edges or the corner of another, or else its centre.
struct Anchor {
    Vec2 sides; ///< Each of x and y is -1, 0 or 1.

    static Anchor read(Wording& wording);
    Vec2 pointOf(const Contour& contour) const;
};

/// The point that stays while a loop turns, mirrors or scales.
std::function<Vec2(const Contour&)> readPivot(Wording& wording, const Setting& setting);

/// The side that a ray from the contour's centre meets last.
size_t sideToward(const Contour& contour, Vec2 from, Vec2 direction);

} // namespace tessera
