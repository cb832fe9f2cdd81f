#pragma once

#include "support/span.h"

#include <QStringList>
#include <array>
#include <vector>

namespace tessera::learn {

constexpr int mostWords = 12000;
constexpr int mostSlots = 2500;
constexpr int cueCount = 48;

/// A number of the text, at which strokes may stand and arguments may point. A last one stands for the end.
struct Slot {
    Span span;
    int word = 0;      ///< Its place among the words.
    double number = 0; ///< As written, which is how an angle is read.
    double length = 0; ///< In millimetres.
    /// What kind of number it is, and which of its neighbours it equals. None depends on the part's size.
    std::array<float, cueCount> cues{};
};

/// A specification as the network's two channels.
struct Passage {
    QStringList words;      ///< The parameter channel: all of the text, with each number as a mark.
    QStringList appearance; ///< The words of the sentences that have no measurement.
    std::vector<Slot> numbers;
};

/// Throws an Error past `mostWords` or `mostSlots`.
Passage passageOf(const QString& specification);

} // namespace tessera::learn
