#include "exemplars/dst.h"

#include <QHash>

namespace tessera {
namespace {

/// `picks` holds, for each n-gram, the pick that covers it.
std::optional<Position> greatestGain(const Components& components, const std::vector<int>& picks,
                                     Tally& tally, const std::vector<Position>& excluded) {
    tally.clear();
    for (size_t i = 0; i < picks.size(); ++i)
        if (picks[i] == Tiling::uncovered)
            tally.add(components.grams[i].postings, components.grams[i].weight);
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

Components exactComponents(const QString& specification, GramIndex& index) {
    auto [spans, hashes] = splitWords(specification);
    Components components{std::move(spans)};
    QHash<GramHash, size_t> seen;
    seen.reserve(std::ssize(hashes) * std::ssize(gramSizes));
    std::vector<bool> known(hashes.size(), true);
    for (const int size : gramSizes) {
        hashes = doubled(hashes, size / 2);
        for (size_t word = 0; word < hashes.size(); ++word) {
            const auto [entry, isNew] = seen.tryEmplace(hashes[word], components.grams.size());
            if (isNew) {
                // No exemplar holds an n-gram unless both of its halves are in the library.
                const bool possible = known[word] && known[word + size / 2];
                components.grams.push_back({size, size, possible ? index.find(hashes[word]) : Postings()});
            }
            known[word] = !components.grams[*entry].postings.empty();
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
        const std::optional<Position> best = greatestGain(components, picks, tally, rules.excluded);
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
