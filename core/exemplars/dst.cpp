#include "exemplars/dst.h"

#include <QHash>

namespace tessera {

Components exactComponents(const QString& specification, GramIndex& index) {
    auto [spans, hashes] = splitWords(specification);
    Components components{std::move(spans)};
    const size_t most = hashes.size() * gramSizes.size();
    components.grams.reserve(most);
    components.occurrences.reserve(most);
    QHash<GramHash, size_t> seen;
    seen.reserve(qsizetype(most));
    std::vector<size_t> gramAt(hashes.size()); // For each word, the n-gram of the last size that it starts.
    for (const int size : gramSizes) {
        hashes = doubled(hashes, size / 2);
        for (size_t word = 0; word < hashes.size(); ++word) {
            const auto [entry, isNew] = seen.tryEmplace(hashes[word], components.grams.size());
            if (isNew) {
                // An exemplar that holds an n-gram holds both of its halves.
                const auto half = [&](size_t at) -> const Postings& {
                    return components.grams[gramAt[at]].postings;
                };
                const bool possible = size == gramSizes[0] || half(word).mayShare(half(word + size / 2));
                components.grams.push_back({size, size, possible ? index.find(hashes[word]) : Postings()});
            }
            gramAt[word] = *entry;
            components.occurrences.push_back({static_cast<int>(word), *entry});
        }
    }
    return components;
}

Tiling tile(const Components& components, size_t exemplars, const TilingRules& rules) {
    const std::vector<Components::Gram>& grams = components.grams;
    std::vector<int> picks(grams.size(), Tiling::uncovered);
    double weight = 0;
    for (const Components::Gram& gram : grams)
        weight += gram.weight;
    Tiling tiling;
    double covered = 0;
    const auto take = [&](Position position) {
        double gain = 0;
        for (size_t i = 0; i < grams.size(); ++i) {
            if (picks[i] == Tiling::uncovered && grams[i].postings.contains(position)) {
                picks[i] = static_cast<int>(tiling.picks.size());
                gain += grams[i].weight;
            }
        }
        covered += gain;
        tiling.picks.push_back({position, gain > 0 ? gain / weight : 0});
    };

    std::ranges::for_each(rules.pinned, take);
    for (Tally tally(exemplars); std::ssize(tiling.picks) < rules.count;) {
        for (size_t i = 0; i < grams.size(); ++i)
            if (picks[i] == Tiling::uncovered)
                tally.add(grams[i].postings, grams[i].weight);
        const std::optional<Position> best = tally.takeBest(rules.excluded);
        if (!best)
            break;
        take(*best);
    }
    tiling.ratio = covered > 0 ? covered / weight : 0;

    for (const Span span : components.words)
        tiling.words.push_back({span});
    for (const auto& [first, gram] : components.occurrences) {
        for (int word = first; picks[gram] != Tiling::uncovered && word < first + grams[gram].size; ++word) {
            int& pick = tiling.words[word].pick;
            pick = pick == Tiling::uncovered ? picks[gram] : std::min(pick, picks[gram]);
        }
    }
    return tiling;
}

} // namespace tessera
