#include "exemplars/strategies.h"

#include <cmath>
#include <numeric>

namespace tessera {
namespace {

constexpr size_t longestGram = 8;
constexpr double weightSteps = 8;

/// The specification's n-grams as a tree of words, which each text is then walked through.
class Trie {
public:
    static constexpr std::uint32_t none = 0;

    Trie(const Corpus& corpus, const std::vector<Corpus::Word>& pattern)
        : m_letters(corpus.textsWith.size()) {
        for (const Corpus::Word word : pattern)
            if (m_letters[word] == 0)
                m_letters[word] = ++m_width;
        m_children.resize(++m_width);
    }

    std::uint32_t child(std::uint32_t node, Corpus::Word word) const {
        return m_children[node * m_width + m_letters[word]];
    }

    std::uint32_t grow(std::uint32_t node, Corpus::Word word) {
        if (child(node, word) == none) {
            m_children[node * m_width + m_letters[word]] = static_cast<std::uint32_t>(size());
            m_children.resize(m_children.size() + m_width);
        }
        return child(node, word);
    }

    size_t size() const { return m_children.size() / m_width; }

private:
    std::vector<std::uint32_t> m_letters; ///< 0 for a word that the specification lacks.
    std::uint32_t m_width = 0;
    std::vector<std::uint32_t> m_children;
};

} // namespace

Components weightedComponents(const Corpus& corpus, const QString& specification) {
    constexpr size_t longestPattern = 4000; // The tree's table grows with the square of it.
    Corpus::Text query = corpus.read(specification);
    query.pattern.resize(std::min(query.pattern.size(), longestPattern));
    Components components{query.patternSpans};
    Trie trie(corpus, query.pattern);
    for (size_t start = 0; start < query.pattern.size(); ++start) {
        std::uint32_t node = 0;
        for (size_t at = start; at < std::min(query.pattern.size(), start + longestGram); ++at) {
            node = trie.grow(node, query.pattern[at]);
            components.grams.resize(trie.size());
            components.grams[node].size = static_cast<int>(at - start + 1);
            components.occurrences.push_back({static_cast<int>(start), node});
        }
    }

    std::vector<std::vector<Position>> holders(trie.size());
    for (Position text = 0; text < corpus.patterns.size(); ++text) {
        const std::vector<Corpus::Word>& pattern = corpus.patterns[text];
        for (auto start = pattern.begin(); start != pattern.end(); ++start) {
            std::uint32_t node = 0;
            for (auto word = start; word != pattern.end() && (node = trie.child(node, *word)) != Trie::none;
                 ++word)
                if (holders[node].empty() || holders[node].back() != text)
                    holders[node].push_back(text);
        }
    }
    for (size_t node = 1; node < components.grams.size(); ++node) {
        Components::Gram& gram = components.grams[node];
        const double rarity =
            std::log(double(corpus.patterns.size() + 1) / (double(holders[node].size()) + 0.5));
        gram.weight = static_cast<int>(std::ceil(weightSteps * rarity / gram.size));
        QByteArray stored;
        if (!holders[node].empty())
            Postings::append(stored, holders[node]);
        gram.postings = stored.isEmpty() ? Postings() : Postings(stored);
    }
    return components;
}

} // namespace tessera
