#include "exemplars/strategies.h"

#include <cmath>
#include <numeric>
#include <queue>
#include <random>

namespace tessera {
namespace {

constexpr double ruledOut = -std::numeric_limits<double>::infinity();

/// Levenshtein distances from one text, by Myers' bit-parallel method in blocks of 64 characters.
class EditDistance {
public:
    explicit EditDistance(const QString& text)
        : m_length(text.size()), m_blocks((text.size() + 63) / 64), m_rowOf(0x10000), m_matches(m_blocks) {
        for (qsizetype i = 0; i < text.size(); ++i) {
            std::uint32_t& row = m_rowOf[text[i].unicode()];
            if (row == 0) {
                row = static_cast<std::uint32_t>(m_matches.size());
                m_matches.resize(m_matches.size() + m_blocks);
            }
            m_matches[row + i / 64] |= std::uint64_t(1) << (i % 64);
        }
    }

    qsizetype to(const QString& other) const {
        std::vector<std::pair<std::uint64_t, std::uint64_t>> columns(m_blocks, {~std::uint64_t(0), 0});
        qsizetype distance = m_blocks == 0 ? other.size() : m_length;
        for (const QChar c : m_blocks == 0 ? QString() : other) {
            std::uint64_t carryUp = 1;
            std::uint64_t carryDown = 0;
            for (size_t block = 0; block < m_blocks; ++block) {
                auto& [up, down] = columns[block];
                const std::uint64_t match = m_matches[m_rowOf[c.unicode()] + block] | carryDown;
                const std::uint64_t same = (((match & up) + up) ^ up) | match | down;
                const std::uint64_t rise = down | ~(same | up);
                const std::uint64_t fall = same & up;
                const int last = block + 1 == m_blocks ? int((m_length - 1) % 64) : 63;
                const std::uint64_t shifted = rise << 1 | std::exchange(carryUp, rise >> last & 1);
                up = (fall << 1 | std::exchange(carryDown, fall >> last & 1)) | ~(same | shifted);
                down = shifted & same;
            }
            distance += qsizetype(carryUp) - qsizetype(carryDown);
        }
        return distance;
    }

private:
    qsizetype m_length;
    size_t m_blocks;
    std::vector<std::uint32_t> m_rowOf; ///< Row 0 matches nothing.
    std::vector<std::uint64_t> m_matches;
};

} // namespace

std::vector<Position> bestOf(std::vector<double> scores, const Wanted& wanted) {
    for (const Position position : wanted.excluded)
        scores[position] = ruledOut;
    std::vector<Position> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](Position position) { return scores[position] == ruledOut; });
    const auto end = order.begin() + std::min<qsizetype>(wanted.count, std::ssize(order));
    std::ranges::partial_sort(order, end, {},
                              [&](Position position) { return std::pair(-scores[position], position); });
    return {order.begin(), end};
}

std::vector<Position> byBm25(const Corpus& corpus, const Wanted& wanted) {
    constexpr double k1 = 1.5;
    constexpr double b = 0.75;
    const auto texts = double(corpus.words.size());
    std::vector<double> weights(corpus.textsWith.size());
    for (const Corpus::Word word : corpus.read(wanted.specification).words)
        weights[word] +=
            std::log(1 + (texts - corpus.textsWith[word] + 0.5) / (corpus.textsWith[word] + 0.5));
    double meanLength = 0;
    for (const std::vector<Corpus::Word>& words : corpus.words)
        meanLength += double(words.size()) / texts;
    std::vector<double> scores;
    std::vector<int> counts(weights.size());
    for (const std::vector<Corpus::Word>& words : corpus.words) {
        const double damping = k1 * (1 - b + b * double(words.size()) / meanLength);
        for (const Corpus::Word word : words)
            ++counts[word];
        double score = 0;
        for (const Corpus::Word word : words)
            if (const int count = std::exchange(counts[word], 0); count > 0 && weights[word] > 0)
                score += weights[word] * count * (k1 + 1) / (count + damping);
        scores.push_back(score);
    }
    return bestOf(scores, wanted);
}

std::vector<Position> byEditDistance(const Corpus& corpus, const Wanted& wanted) {
    // No distance is below the difference in length, so texts of a like length settle most of the others.
    const auto floorOf = [&](Position position) {
        return std::abs(corpus.texts[position].size() - wanted.specification.size());
    };
    std::vector<Position> order(corpus.texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, floorOf);
    const EditDistance distance(wanted.specification);
    std::vector<double> scores(order.size(), ruledOut);
    std::priority_queue<qsizetype> nearest;
    for (const Position position : order) {
        if (std::ssize(nearest) == wanted.count && floorOf(position) > nearest.top())
            break;
        if (std::ranges::find(wanted.excluded, position) != wanted.excluded.end())
            continue;
        const qsizetype edits = distance.to(corpus.texts[position]);
        scores[position] = -double(edits);
        nearest.push(edits);
        if (std::ssize(nearest) > wanted.count)
            nearest.pop();
    }
    return bestOf(scores, wanted);
}

std::vector<Position> atRandom(size_t exemplars, const Wanted& wanted) {
    const std::vector<GramHash> words = splitWords(wanted.specification).hashes;
    std::seed_seq seed(words.begin(), words.end());
    std::mt19937 random(seed);
    std::vector<double> scores(exemplars);
    std::ranges::generate(scores, [&] { return double(random()); });
    return bestOf(scores, wanted);
}

} // namespace tessera
