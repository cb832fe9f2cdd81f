#pragma once

#include "learn/example.h"
#include "learn/training.h"

namespace tessera::learn {

/// The batches of a training run. Each depends only on the seed and its step, so a run resumes exactly.
class Curriculum {
public:
    /// Throws an Error if there is nothing to learn from.
    Curriculum(const Training& training, bool points);

    /// Adds the words that occur often enough to be learnt.
    void addWordsTo(Lexicon& lexicon) const;
    const std::vector<Example>& batchAt(int step);

    size_t size() const { return m_examples.size(); }
    /// For each record that was left out, its place and the reason.
    const QStringList& skipped() const { return m_skipped; }
    /// Stands for the examples.
    const QString& digest() const { return m_digest; }

private:
    Example exampleAt(std::uint64_t index);
    Example generatedAt(std::uint64_t index) const;

    std::uint64_t m_seed;
    bool m_generates;
    bool m_points;
    std::vector<Example> m_examples;
    QStringList m_skipped;
    QString m_digest;
    std::vector<size_t> m_order;
    std::uint64_t m_epoch = 0;
    std::vector<std::vector<Example>> m_pool;
    int m_poolNumber = -1;
};

} // namespace tessera::learn
