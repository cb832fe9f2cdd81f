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

/// The distinct n-grams of a specification, and where each stands.
struct Components {
    struct Gram {
        int size = 0;
        int weight = 0;
        Postings postings;
    };
    struct Occurrence {
        int word;
        size_t gram;
    };
    std::vector<Span> words;
    std::vector<Gram> grams;
    std::vector<Occurrence> occurrences;
};

/// The paper's: exact n-grams that each weigh n.
Components exactComponents(const QString& specification, GramIndex& index);

/// Design-Specification Tiling, as its Algorithm 1: each round takes the exemplar that covers the most
/// weight of the n-grams still open, the earliest on a tie, and it stops when none adds anything.
Tiling tile(const Components& components, size_t exemplars, const TilingRules& rules);

} // namespace tessera
