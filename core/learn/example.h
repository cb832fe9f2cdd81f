#pragma once

#include "learn/passage.h"
#include "learn/strokes.h"

namespace tessera::learn {

// An argument is a number of the text times one of `factors`, or else one of `binCount` steps.

constexpr std::array factors{1.0, 0.5, -1.0, -0.5};
constexpr int binCount = 256;
constexpr int mostStrokesAtSlot = 12;

/// Angles span a full turn, and lengths twice the `reference` either way.
double valueOfBin(int bin, bool isAngle, double reference);

/// The ways to get one argument right.
struct Target {
    int stroke = 0;
    Stroke::Argument argument = Stroke::X;
    int bin = -1; ///< None where the text has the value exactly and the bin has not.
    std::vector<std::pair<int, int>> copies; ///< A slot, and the place of its factor.
    bool isUntold = false;                   ///< It can only be guessed, so there is little to learn from it.
};

/// A specification with the answer that the network should give.
struct Example {
    Passage passage;
    std::vector<Stroke> strokes;
    std::vector<int> anchors;
    std::vector<Target> targets;
};

/// The reference is the largest length that the text spells out, or without `points` half the largest of all.
/// Throws an Error where the text leaves out too much of the part to learn from.
Example exampleOf(const QString& specification, std::vector<Stroke> strokes, bool points);

} // namespace tessera::learn
