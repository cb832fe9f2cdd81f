#pragma once

#include "exemplars/gram_index.h"

namespace tessera {

/// Which exemplars tile a specification, and where.
struct Tiling {
    static constexpr int uncovered = -1;
    struct Pick {
        Position position = 0;
        double gain = 0; ///< The share of the tiling ratio that it added.
    };
    struct Word {
        Span span;
        int pick = uncovered; ///< The first pick that shares an n-gram holding this word.
    };

    std::vector<Pick> picks; ///< In the order chosen.
    std::vector<Word> words;
    double ratio = 0;
};

struct TilingRules {
    int count = 5;
    std::vector<Position> pinned; ///< Taken first, whatever they add.
    std::vector<Position> excluded;
};

/// Design-Specification Tiling, as its Algorithm 1: each round takes the exemplar that covers the most
/// weight of the n-grams still open, the earliest on a tie, and it stops when none adds anything.
Tiling tile(const QString& specification, GramIndex& index, size_t exemplars, const TilingRules& rules);

} // namespace tessera
