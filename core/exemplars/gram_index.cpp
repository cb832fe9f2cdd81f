#include "exemplars/gram_index.h"

#include <QtEndian>
#include <numeric>

namespace tessera {
namespace {

constexpr int bucketBits = 18;
constexpr int keyBytes = 6;
constexpr GramHash keyMask = (GramHash(1) << (64 - bucketBits)) - 1;
/// Bounds memory while indexing, and lets an occurrence be a key and a text's number in 64 bits.
constexpr size_t mostTextsAtOnce = size_t(1) << bucketBits;
constexpr size_t mostWordsAtOnce = 12'000'000;
constexpr qsizetype mostRememberedBytes = qsizetype(256) << 20;

qint64 bucketOf(GramHash gram) {
    return static_cast<qint64>(gram >> (64 - bucketBits));
}

struct Entry {
    GramHash key = 0;
    QByteArrayView postings;
    QByteArrayView whole;
};

Entry firstEntry(QByteArrayView bucket) {
    if (bucket.size() <= keyBytes)
        return {keyMask + 1, {}, bucket};
    quint64_le key(0);
    std::memcpy(static_cast<void*>(&key), bucket.data(), keyBytes);
    const QByteArrayView whole = bucket.first(keyBytes + storedSize(bucket.sliced(keyBytes)));
    return {key, whole.sliced(keyBytes), whole};
}

/// Takes the entries before `key` off the front of the bucket, and returns the next.
Entry skipTo(QByteArrayView& bucket, GramHash key) {
    Entry entry = firstEntry(bucket);
    for (; entry.key < key; entry = firstEntry(bucket))
        bucket = bucket.sliced(entry.whole.size());
    return entry;
}

template <class Use>
void forEachGram(const std::vector<std::vector<GramHash>>& texts, Use use) {
    for (size_t text = 0; text < texts.size(); ++text) {
        std::vector<GramHash> grams = texts[text];
        for (const int size : gramSizes) {
            grams = doubled(grams, size / 2);
            for (const GramHash gram : grams)
                use(gram, text);
        }
    }
}

/// `occurrences` are sorted, each a key above a text's number.
QByteArray merged(QByteArrayView old, std::span<const std::uint64_t> occurrences, Position first) {
    QByteArray bucket;
    bucket.reserve(old.size() + std::ssize(occurrences) * (keyBytes + 4));
    std::vector<Position> positions;
    for (auto next = occurrences.begin(); next != occurrences.end();) {
        const GramHash key = *next >> bucketBits;
        const char* unchanged = old.data();
        const Entry entry = skipTo(old, key);
        bucket.append(unchanged, old.data() - unchanged);
        positions.clear();
        if (entry.key == key) {
            positions = storedPositions(entry.postings);
            old = old.sliced(entry.whole.size());
        }
        for (; next != occurrences.end() && *next >> bucketBits == key; ++next) {
            const auto position = static_cast<Position>(first + *next % mostTextsAtOnce);
            if (positions.empty() || positions.back() != position)
                positions.push_back(position);
        }
        const quint64_le stored(key);
        bucket.append(reinterpret_cast<const char*>(&stored), keyBytes);
        appendPostings(bucket, positions);
    }
    return bucket.append(old);
}

} // namespace

GramIndex::GramIndex(const Database& database)
    : m_database(database), m_bucket(database, "SELECT entries FROM grams WHERE bucket = ?") {}

void GramIndex::create(const Database& database) {
    database.execute("CREATE TABLE grams (bucket INTEGER PRIMARY KEY, entries BLOB NOT NULL)");
}

void GramIndex::refresh(size_t exemplars) {
    if (std::exchange(m_exemplars, exemplars) == exemplars && m_rememberedBytes < mostRememberedBytes)
        return;
    m_remembered.clear();
    m_rememberedBytes = 0;
}

Postings GramIndex::find(GramHash gram) {
    if (const auto known = m_remembered.constFind(gram); known != m_remembered.cend())
        return *known;
    QByteArrayView bucket = m_bucket.run(bucketOf(gram)) ? m_bucket.bytes(0) : QByteArrayView();
    const Entry entry = skipTo(bucket, gram & keyMask);
    Postings postings = entry.key == (gram & keyMask) ? Postings(entry.postings, m_exemplars) : Postings();
    m_bucket.reset(); // A statement that stands on a row keeps writers out.
    if (postings.isCommon()) {
        m_rememberedBytes += postings.bytes();
        m_remembered.insert(gram, postings);
    }
    return postings;
}

void GramIndex::append(Position first, std::span<const QString> texts) {
    Statement store(m_database, "INSERT OR REPLACE INTO grams VALUES (?, ?)");
    while (!texts.empty()) {
        std::vector<std::vector<GramHash>> words;
        for (size_t count = 0;
             count < mostWordsAtOnce && words.size() < std::min(texts.size(), mostTextsAtOnce);)
            count += words.emplace_back(splitWords(texts[words.size()]).hashes).size();

        // A counting sort into buckets, each of which then sorts within the cache.
        std::vector<size_t> ends(size_t(1) << bucketBits);
        forEachGram(words, [&](GramHash gram, size_t) { ++ends[bucketOf(gram)]; });
        std::vector<std::uint64_t> occurrences(std::reduce(ends.begin(), ends.end()));
        std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), size_t(0));
        forEachGram(words, [&](GramHash gram, size_t text) {
            occurrences[ends[bucketOf(gram)]++] = gram << bucketBits | text;
        });

        for (size_t bucket = 0, begin = 0; bucket < ends.size(); begin = ends[bucket++]) {
            const std::span added = std::span(occurrences).subspan(begin, ends[bucket] - begin);
            if (added.empty())
                continue;
            std::ranges::sort(added);
            const auto row = static_cast<qint64>(bucket);
            store.run(row, merged(m_bucket.run(row) ? m_bucket.bytes(0) : QByteArrayView(), added, first));
        }
        first += static_cast<Position>(words.size());
        texts = texts.subspan(words.size());
    }
}

} // namespace tessera
