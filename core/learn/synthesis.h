#pragma once

#include "learn/dice.h"
#include "learn/strokes.h"

namespace tessera::learn {

/// A made-up part with a text that tells of it.
struct Synthetic {
    QString specification;
    std::vector<Stroke> strokes;
};

/// Sketches and extrusions told step by step, with the gaps, repeats and asides of real texts.
Synthetic steppedExample(Dice& dice);
/// A plate, disc or tube with holes, a boss or a pocket, told in a sentence or two.
Synthetic everydayExample(Dice& dice);

/// One of the two, the same for the same seed.
inline Synthetic synthesise(std::uint64_t seed) {
    Dice dice(seed);
    return dice.chance(0.2) ? everydayExample(dice) : steppedExample(dice);
}

} // namespace tessera::learn
