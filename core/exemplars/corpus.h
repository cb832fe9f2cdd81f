#pragma once

#include "exemplars/grams.h"
#include "exemplars/postings.h"

#include <QHash>
#include <QStringList>
#include <functional>
#include <map>

namespace tessera {

/// Gives a vector for each text.
using Embedder = std::function<std::vector<std::vector<float>>(const QStringList&)>;

/// A library's texts in memory, as numbered words.
struct Corpus {
    using Word = std::uint32_t;
    using Vector = std::vector<std::pair<std::uint32_t, float>>; ///< Its parts that are not zero.
    /// Stands for any number, with its unit.
    static constexpr Word anyNumber = 0;
    static constexpr Word stranger = 1;

    struct Text {
        std::vector<Word> words;
        std::vector<Word> pattern; ///< With numbers as wildcards.
        std::vector<Span> patternSpans;
    };

    explicit Corpus(std::vector<QString> all);
    /// Words that no text of the library has are strangers.
    Text read(const QString& text) const;

    std::vector<QString> texts;
    std::vector<std::vector<Word>> words;
    std::vector<std::vector<Word>> patterns;
    std::vector<int> textsWith; ///< For each word, how many texts have it.

    // Kept by byDiversity.
    std::vector<Vector> vectors;
    bool isEmbedded = false;
    std::map<int, std::vector<int>> clusters;

private:
    Text numbered(const QString& text, const Words& split) const;

    QHash<GramHash, Word> m_numbers;
};

} // namespace tessera
