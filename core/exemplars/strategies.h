#pragma once

#include "exemplars/corpus.h"
#include "exemplars/dst.h"

#include <stop_token>

namespace tessera {

/// N-grams in which any number matches any other, and that weigh more the fewer exemplars have them.
Components weightedComponents(const Corpus& corpus, const QString& specification,
                              const std::stop_token& stop);

struct Wanted {
    QString specification;
    int count = 0;
    std::vector<Position> excluded;
};

// The baselines of the DST paper. Each gives its best first, and the earliest on a tie.

/// Okapi BM25 with k1 = 1.5 and b = 0.75.
std::vector<Position> byBm25(const Corpus& corpus, const Wanted& wanted);
/// The least Levenshtein distance, in characters.
std::vector<Position> byEditDistance(const Corpus& corpus, const Wanted& wanted);
/// From each of `count` k-means clusters, the one nearest the specification.
std::vector<Position> byDiversity(Corpus& corpus, const Wanted& wanted, const Embedder& embedder);
/// The same on each run for one specification.
std::vector<Position> atRandom(size_t exemplars, const Wanted& wanted);

/// Those with the highest scores. A score of minus infinity rules one out.
std::vector<Position> bestOf(std::vector<double> scores, const Wanted& wanted);

} // namespace tessera
