#pragma once

#include "part/part.h"
#include "shapes/contour.h"

namespace tessera {

// FlexCAD's text: sketches and extrusions on a grid of 64 steps, within a cube of ±1.

constexpr int flexCadTopStep = 63;

/// Throws an Error that names the token at fault.
Part readFlexCad(const QString& text);

/// One loop, up to its `<loop_end>`, in grid steps. Throws an Error unless it is whole.
Contour readFlexCadLoop(const QString& text);

struct FlexCadText {
    QString text;
    Motion toSketch; ///< From grid steps to the masked loop's sketch, if there is a mask.

    Motion toGrid() const {
        return Motion::by(-toSketch.shift).then(Motion::scaling(1 / toSketch.x.length()));
    }
};

/// The part scaled into the cube. The loop with the id `masked` is written as `[loop mask]`.
/// Throws an Error that says what of the part the format cannot hold.
FlexCadText writeFlexCad(const Part& part, Id masked = 0);

/// A contour that is already in grid steps.
QString writeFlexCadLoop(const Contour& contour);

} // namespace tessera
