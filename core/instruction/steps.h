#pragma once

#include "instruction/instruction.h"
#include "instruction/places.h"
#include "shapes/wish.h"

namespace tessera {

/// One change to a contour. It throws an Error where that cannot be made.
using Alteration = std::function<Contour(const Contour&)>;

// Each reads the step that the wording is focused on, and takes the words that it obeys.

/// Without a verb, only numbers with a direction such as "left" count.
Alteration readMove(Wording& wording, const Setting& setting, bool isVerbless = false);
Alteration readRotation(Wording& wording, const Setting& setting);
Alteration readMirror(Wording& wording, const Setting& setting);
/// A facing such as "vertical", said of the loop as it is.
Alteration readFacing(Wording& wording);

/// Turns each amount such as "half its width" into a length.
void resolveMeasures(Wording& wording, const Contour& loop);
Alteration readResize(Wording& wording, const Setting& setting);
Alteration readOffset(Wording& wording);
/// "Move the top edge…": along its normal, or sideways.
Alteration readEdgeMove(Wording& wording, const Setting& setting);

/// `kind` is fillet, chamfer, step, scallop or dogbone.
Alteration readCornerCut(Wording& wording, const QString& kind);
/// `kind` is notch, tab, keyway or flat.
Alteration readEdgeFeature(Wording& wording, const Setting& setting, const QString& kind);
/// `kind` is bulge, peak or ends.
Alteration readSideSwap(Wording& wording, const Setting& setting, const QString& kind);

/// Standards add the size that they fix to `wish`.
FeatureChange readFeature(Wording& wording, const Setting& setting, Wish& wish);

} // namespace tessera
