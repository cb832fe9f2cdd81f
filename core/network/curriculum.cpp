#include "network/curriculum.h"

#include "formats/records.h"
#include "learn/synthesis.h"
#include "support/files.h"

#include <random>

namespace tessera::learn {
namespace {

constexpr int batchSize = 16;
/// Batches are cut from this many at once, sorted by length, so that little of each is padding.
constexpr int poolSize = 24;
constexpr int sampledForWords = 3000;
constexpr int leastTextsForWord = 4;
constexpr int mostWordsLearnt = 20000;

} // namespace

Curriculum::Curriculum(const Training& training, bool points)
    : m_seed(std::uint64_t(training.seed) << 40), m_generates(training.generated), m_points(points) {
    for (const QString& source : training.sources) {
        m_digest = digestOf(QByteArray(m_digest.toUtf8() + readFile(source)));
        forEachRecord(source, [&](const Record& record) {
            try {
                m_examples.push_back(
                    exampleOf(record.spec(), strokesOf(toPart(record.program(), record.id())), points));
            } catch (const Error& error) {
                m_skipped
                    << tr("%1, line %2: %3").arg(source, QString::number(record.line()), error.message());
            }
        });
    }
    if (m_examples.empty() && !training.sources.isEmpty())
        throw Error(tr("No record can be learnt from. %1").arg(m_skipped.value(0)).trimmed());
}

void Curriculum::addWordsTo(Lexicon& lexicon) const {
    std::map<QString, int> texts;
    const auto count = [&](const Example& example, int weight) {
        for (const QString& word : QSet<QString>(example.passage.words.begin(), example.passage.words.end()))
            texts[word] += weight;
    };
    for (const Example& example : m_examples)
        count(example, m_examples.size() < 200 ? leastTextsForWord : 1);
    for (int i = 0; m_generates && i < sampledForWords; ++i)
        count(generatedAt(i), 1);
    for (const auto& [word, number] : texts)
        if (number >= leastTextsForWord && lexicon.size() < mostWordsLearnt)
            lexicon.add(word);
}

Example Curriculum::generatedAt(std::uint64_t index) const {
    for (std::uint64_t attempt = 0;; ++attempt) {
        try {
            Synthetic made = synthesise(m_seed + index + (attempt << 32));
            return exampleOf(made.specification, std::move(made.strokes), m_points);
        } catch (const Error&) {
            if (attempt == 100)
                throw;
        }
    }
}

Example Curriculum::exampleAt(std::uint64_t index) {
    if (m_generates && (m_examples.empty() || index % 2 == 1))
        return generatedAt(index);
    index /= m_generates ? 2 : 1;
    if (m_order.empty() || m_epoch != index / m_examples.size()) {
        m_epoch = index / m_examples.size();
        m_order.resize(m_examples.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::shuffle(m_order, std::mt19937_64(m_seed + m_epoch));
    }
    return m_examples[m_order[index % m_examples.size()]];
}

const std::vector<Example>& Curriculum::batchAt(int step) {
    if (m_poolNumber != step / poolSize) {
        m_poolNumber = step / poolSize;
        std::vector<Example> all;
        for (std::uint64_t i = 0; i < poolSize * batchSize; ++i)
            all.push_back(exampleAt(std::uint64_t(m_poolNumber) * poolSize * batchSize + i));
        // Mostly by words, and within that by strokes.
        std::ranges::stable_sort(all, {},
                                 [](const Example& example) { return example.passage.words.size(); });
        for (auto first = all.begin(); first != all.end(); first += 4 * batchSize)
            std::ranges::stable_sort(first, first + 4 * batchSize, {},
                                     [](const Example& example) { return example.targets.size(); });
        m_pool.clear();
        for (auto first = std::move_iterator(all.begin()); first.base() != all.end(); first += batchSize)
            m_pool.emplace_back(first, first + batchSize);
        std::ranges::shuffle(m_pool, std::mt19937_64(m_seed + m_poolNumber));
    }
    return m_pool[step % poolSize];
}

} // namespace tessera::learn
