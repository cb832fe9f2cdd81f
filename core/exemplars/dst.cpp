#include "exemplars/dst.h"

#include <QHash>

namespace tessera {
namespace {

struct Gram {
    int size = 0;
    Postings postings;
    int pick = Tiling::uncovered;
};

/// The distinct n-grams of a specification, and where each stands.
struct Query {
    struct Occurrence {
        int word;
        size_t gram;
    };
    std::vector<Gram> grams; ///< By size.
    std::vector<Occurrence> occurrences;
    double weight = 0;
};

Query lookUp(std::vector<GramHash> hashes, GramIndex& index) {
    Query query;
    QHash<GramHash, size_t> seen;
    seen.reserve(std::ssize(hashes) * std::ssize(gramSizes));
    std::vector<bool> known(hashes.size(), true);
    for (const int size : gramSizes) {
        hashes = doubled(hashes, size / 2);
        for (size_t word = 0; word < hashes.size(); ++word) {
            const auto [entry, isNew] = seen.tryEmplace(hashes[word], query.grams.size());
            if (isNew) {
                // No exemplar holds an n-gram unless both of its halves are in the library.
                const bool possible = known[word] && known[word + size / 2];
                query.grams.push_back({size, possible ? index.find(hashes[word]) : Postings()});
                query.weight += size;
            }
            known[word] = !query.grams[*entry].postings.empty();
            query.occurrences.push_back({static_cast<int>(word), *entry});
        }
    }
    return query;
}

std::optional<Position> greatestGain(const Query& query, Tally& tally,
                                     const std::vector<Position>& excluded) {
    tally.clear();
    for (const Gram& gram : query.grams)
        if (gram.pick == Tiling::uncovered)
            tally.add(gram.postings, gram.size);
    const std::span<std::uint32_t> gains = tally.sums();
    for (const Position position : excluded)
        gains[position] = 0;
    std::uint32_t best = 0;
    for (const std::uint32_t gain : gains)
        best = std::max(best, gain);
    if (best == 0)
        return {};
    return static_cast<Position>(std::ranges::find(gains, best) - gains.begin());
}

} // namespace

Tiling tile(const QString& specification, GramIndex& index, size_t exemplars, const TilingRules& rules) {
    const Words words = splitWords(specification);
    Query query = lookUp(words.hashes, index);
    Tiling tiling;
    double covered = 0;
    const auto take = [&](Position position) {
        double gain = 0;
        for (Gram& gram : query.grams) {
            if (gram.pick == Tiling::uncovered && gram.postings.contains(position)) {
                gram.pick = static_cast<int>(tiling.picks.size());
                gain += gram.size;
            }
        }
        covered += gain;
        tiling.picks.push_back({position, gain > 0 ? gain / query.weight : 0});
    };

    std::ranges::for_each(rules.pinned, take);
    for (Tally tally(exemplars); std::ssize(tiling.picks) < rules.count;) {
        const std::optional<Position> best = greatestGain(query, tally, rules.excluded);
        if (!best)
            break;
        take(*best);
    }
    tiling.ratio = covered > 0 ? covered / query.weight : 0;

    for (const Span span : words.spans)
        tiling.words.push_back({span});
    for (const auto& [first, number] : query.occurrences) {
        const Gram& gram = query.grams[number];
        for (int word = first; gram.pick != Tiling::uncovered && word < first + gram.size; ++word) {
            int& pick = tiling.words[word].pick;
            pick = pick == Tiling::uncovered ? gram.pick : std::min(pick, gram.pick);
        }
    }
    return tiling;
}

} // namespace tessera
