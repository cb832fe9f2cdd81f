#include "exemplars/strategies.h"

#include <cmath>

namespace tessera {
namespace {

using Vector = Corpus::Vector;

constexpr int mostRounds = 20;

Vector normalised(Vector vector) {
    float squares = 0;
    for (const auto& [index, value] : vector)
        squares += value * value;
    for (auto& [index, value] : vector)
        value = squares > 0 ? value / std::sqrt(squares) : 0;
    return vector;
}

Vector tfIdfOf(const Corpus& corpus, std::vector<Corpus::Word> words) {
    std::ranges::sort(words);
    Vector vector;
    for (const Corpus::Word word : words) {
        if (vector.empty() || vector.back().first != word)
            vector.emplace_back(word, 0);
        vector.back().second +=
            float(1 + std::log(double(corpus.texts.size() + 1) / (corpus.textsWith[word] + 1)));
    }
    return normalised(vector);
}

std::vector<Vector> embedded(const Embedder& embedder, const QStringList& texts) {
    std::vector<Vector> vectors;
    for (const std::vector<float>& values : embedder(texts)) {
        Vector vector;
        for (const float value : values)
            vector.emplace_back(vector.size(), value);
        vectors.push_back(normalised(vector));
    }
    return vectors;
}

/// A direction that vectors are added to and compared with.
class Direction {
public:
    void add(const Vector& vector) {
        m_values.resize(std::max<size_t>(m_values.size(), vector.empty() ? 0 : vector.back().first + 1));
        for (const auto& [index, value] : vector) {
            m_squares += value * (2 * m_values[index] + value);
            m_values[index] += value;
        }
    }

    double cosineTo(const Vector& vector) const {
        double sum = 0;
        for (const auto& [index, value] : vector)
            sum += index < m_values.size() ? m_values[index] * value : 0;
        return m_squares > 0 ? sum / std::sqrt(m_squares) : 0;
    }

private:
    std::vector<double> m_values;
    double m_squares = 0;
};

/// Spherical k-means, started from texts at even steps through the library.
std::vector<int> clustersOf(const std::vector<Vector>& vectors, int count) {
    std::vector<Direction> centres(count);
    for (int k = 0; k < count; ++k)
        centres[k].add(vectors[k * vectors.size() / count]);
    std::vector<int> clusters(vectors.size(), -1);
    for (int round = 0, moved = 1; round < mostRounds && moved > 0; ++round) {
        std::vector<Direction> next(count);
        moved = 0;
        for (size_t i = 0; i < vectors.size(); ++i) {
            std::vector<double> cosines;
            for (const Direction& centre : centres)
                cosines.push_back(centre.cosineTo(vectors[i]));
            const auto nearest = static_cast<int>(std::ranges::max_element(cosines) - cosines.begin());
            moved += int(std::exchange(clusters[i], nearest) != nearest);
            next[nearest].add(vectors[i]);
        }
        centres = next;
    }
    return clusters;
}

} // namespace

std::vector<Position> byDiversity(Corpus& corpus, const Wanted& wanted, const Embedder& embedder) {
    if (corpus.texts.empty())
        return {};
    if (corpus.vectors.empty() || corpus.isEmbedded != bool(embedder)) {
        corpus.vectors =
            embedder ? embedded(embedder, {corpus.texts.begin(), corpus.texts.end()}) : std::vector<Vector>();
        for (size_t i = corpus.vectors.size(); i < corpus.texts.size(); ++i)
            corpus.vectors.push_back(tfIdfOf(corpus, corpus.words[i]));
        corpus.isEmbedded = bool(embedder);
        corpus.clusters.clear();
    }
    const int count = std::min(wanted.count, static_cast<int>(corpus.texts.size()));
    if (!corpus.clusters.contains(count))
        corpus.clusters[count] = clustersOf(corpus.vectors, count);

    Direction query;
    query.add(embedder ? embedded(embedder, {wanted.specification}).front()
                       : tfIdfOf(corpus, corpus.read(wanted.specification).words));
    std::vector<double> scores;
    for (const Vector& vector : corpus.vectors)
        scores.push_back(query.cosineTo(vector));
    std::vector<Position> chosen;
    std::vector<bool> isServed(count);
    for (const Position position : bestOf(scores, {{}, static_cast<int>(scores.size()), wanted.excluded})) {
        if (!isServed[corpus.clusters[count][position]])
            chosen.push_back(position);
        isServed[corpus.clusters[count][position]] = true;
    }
    return chosen;
}

} // namespace tessera
