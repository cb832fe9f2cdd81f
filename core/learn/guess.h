#pragma once

#include "learn/example.h"
#include "support/json.h"

namespace tessera::learn {

/// The probabilities that the network gives for one stroke.
struct StrokeOdds {
    int anchor = 0;
    double standing = 1; ///< That it stands here, and none between it and the last.
    std::vector<float> kinds;
    std::vector<float> openings;
    std::vector<float> combines;
    std::array<std::vector<float>, Stroke::Arguments> sources; ///< The slots, then the bins.
    std::array<std::vector<float>, Stroke::Arguments> factors;
};

struct TextOdds {
    std::vector<StrokeOdds> strokes;
    double ending = 1; ///< That none follows the last.
};

/// How sure the network is of a stroke, and the words that it took it from.
struct Sureness {
    double standing = 1;
    double kind = 1;
    double opening = 1;
    double combine = 1;
    std::array<double, Stroke::Arguments> arguments{};
    std::array<Span, Stroke::Arguments> words; ///< Empty where the value is a bin.
};

struct Guess {
    std::vector<Stroke> strokes;
    std::vector<Sureness> sureness;
    double ending = 1;
};

/// The likeliest strokes. Pointers that give one value count together, and no radius or depth is zero.
Guess guessFrom(const TextOdds& odds, const std::vector<Slot>& numbers);

Json toJson(const Guess& guess);
Guess guessFromJson(const Json& json);

} // namespace tessera::learn
