#pragma once

#include "support/span.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tessera {

/// Stands for a word or an n-gram. Libraries store these, so how they are made is part of the format.
using GramHash = std::uint64_t;

/// DST's window sizes. An n-gram weighs n.
constexpr std::array gramSizes{2, 4, 8, 16, 32};

struct Words {
    std::vector<Span> spans;
    std::vector<GramHash> hashes;
};

/// The matches of `-?[0-9]+(\.[0-9]+)?|\p{L}+`, in lower case.
Words splitWords(const QString& text);

/// From the grams of one size at each word, those of twice that size.
std::vector<GramHash> doubled(const std::vector<GramHash>& grams, int size);

} // namespace tessera
