#pragma once

#include "learn/dice.h"
#include "learn/strokes.h"

namespace tessera::learn {

/// Sketches and extrusions such as people draw, about `size` across, with every length a multiple of `grain`.
/// They teach how a text maps to strokes, so they need not make a sound solid.
std::vector<Stroke> randomSketches(Dice& dice, double size, double grain);

} // namespace tessera::learn
