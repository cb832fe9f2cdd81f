#include "exemplars/strategies.h"
#include "support/error.h"

#include <cmath>
#include <numeric>

namespace tessera {
namespace {

constexpr size_t longestGram = 8;
constexpr double weightSteps = 8;

/// The specification's n-grams as Aho and Corasick's automaton, which takes one step for each word of a text.
class GramFinder {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    GramFinder(const Corpus& corpus, const std::vector<Corpus::Word>& pattern)
        : m_letters(corpus.textsWith.size()) {
        for (const Corpus::Word word : pattern)
            if (m_letters[word] == 0)
                m_letters[word] = ++m_width;
        m_steps.resize(++m_width);
    }

    Node step(Node node, Corpus::Word word) const { return m_steps[node * m_width + m_letters[word]]; }

    /// Shorter n-grams must come first. `tail` is this one without its first word.
    Node grow(Node node, Corpus::Word word, Node tail) {
        if (step(node, word) == root) {
            m_steps[node * m_width + m_letters[word]] = static_cast<Node>(tails.size());
            m_steps.resize(m_steps.size() + m_width);
            tails.push_back(tail);
        }
        return step(node, word);
    }

    /// After this, a word that continues no n-gram leads to the longest that the text still ends with.
    void close() {
        for (size_t node = 1; node < tails.size(); ++node)
            for (size_t letter = 0; letter < m_width; ++letter)
                if (Node& next = m_steps[node * m_width + letter]; next == root)
                    next = m_steps[tails[node] * m_width + letter];
    }

    std::vector<Node> tails{root};

private:
    std::vector<std::uint32_t> m_letters; ///< 0 for a word that the specification lacks.
    size_t m_width = 0;
    std::vector<Node> m_steps;
};

/// For each n-gram, the texts that hold it. Empty where none does.
std::vector<Postings::Bitmap> holdersOf(const GramFinder& finder, const Corpus& corpus,
                                        const std::stop_token& stop) {
    const size_t texts = corpus.patterns.size();
    std::vector<Postings::Bitmap> holders(finder.tails.size());
    std::vector<std::uint64_t> seen(holders.size());
    for (size_t first = 0; first < texts; first += 64) {
        throwIfStopped(stop);
        for (size_t text = first; text < std::min(texts, first + 64); ++text) {
            GramFinder::Node node = GramFinder::root;
            for (const Corpus::Word word : corpus.patterns[text]) {
                node = finder.step(node, word);
                seen[node] |= std::uint64_t(1) << (text - first);
            }
        }
        for (size_t node = seen.size() - 1; node > 0; --node) {
            if (seen[node] == 0)
                continue;
            if (holders[node].isEmpty())
                holders[node] = Postings::bitmapFor(texts);
            seen[finder.tails[node]] |= seen[node];
            holders[node][qsizetype(first / 64)] = std::exchange(seen[node], 0);
        }
    }
    return holders;
}

} // namespace

Components weightedComponents(const Corpus& corpus, const QString& specification,
                              const std::stop_token& stop) {
    constexpr size_t longestPattern = 4000; // The automaton's table grows with the square of it.
    Corpus::Text query = corpus.read(specification);
    query.pattern.resize(std::min(query.pattern.size(), longestPattern));
    Components components{query.patternSpans};
    GramFinder finder(corpus, query.pattern);
    std::vector<GramFinder::Node> nodes(query.pattern.size() + 1); // From each word, of the last size.
    for (size_t size = 1; size <= longestGram; ++size) {
        for (size_t start = 0; start + size <= query.pattern.size(); ++start) {
            nodes[start] = finder.grow(nodes[start], query.pattern[start + size - 1], nodes[start + 1]);
            components.grams.resize(finder.tails.size());
            components.grams[nodes[start]].size = static_cast<int>(size);
            components.occurrences.push_back({static_cast<int>(start), nodes[start]});
        }
    }
    finder.close();

    const std::vector<Postings::Bitmap> holders = holdersOf(finder, corpus, stop);
    for (size_t node = 1; node < components.grams.size(); ++node) {
        Components::Gram& gram = components.grams[node];
        const double count = std::transform_reduce(holders[node].begin(), holders[node].end(), 0, std::plus(),
                                                   std::popcount<std::uint64_t>);
        const double rarity = std::log(double(corpus.patterns.size() + 1) / (count + 0.5));
        gram.weight = static_cast<int>(std::ceil(weightSteps * rarity / gram.size));
        gram.postings = Postings(holders[node]);
    }
    return components;
}

} // namespace tessera
