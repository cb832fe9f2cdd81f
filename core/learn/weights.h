#pragma once

#include "support/json.h"

#include <QHash>

namespace tessera::learn {

/// The sizes of a network, and the parts that an ablation leaves out.
struct Shape {
    int width = 256; ///< A multiple of 32.
    int layers = 4;
    bool appearance = true;
    bool points = true;

    bool operator==(const Shape&) const = default;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shape, width, layers, appearance, points)

/// Words by number. 0 is any other word.
class Lexicon {
public:
    void add(const QString& word);
    int idOf(const QString& word) const { return m_ids.value(word); }
    int size() const { return int(m_words.size()) + 1; }
    const QStringList& words() const { return m_words; }

private:
    QStringList m_words;
    QHash<QString, int> m_ids;
};

/// A trained network. Its file holds numbers and words only, so loading one runs nothing.
struct Weights {
    Shape shape;
    Lexicon lexicon;
    std::vector<float> values; ///< The words' vectors come last, so that a lexicon can grow.
    Json training;             ///< How it was made.
    /// The optimiser's two averages, in a checkpoint. Other files keep `values` at half precision.
    std::vector<float> moments;

    /// Throws an Error for a damaged file or a newer format.
    static Weights load(const QString& path);
    void save(const QString& path) const;
};

} // namespace tessera::learn
