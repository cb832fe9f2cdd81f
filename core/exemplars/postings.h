#pragma once

#include <QByteArray>
#include <cstdint>
#include <span>
#include <vector>

namespace tessera {

/// An exemplar's place in its library, from 0.
using Position = std::uint32_t;

void appendVarint(QByteArray& bytes, std::uint32_t value);
/// Takes the number off the front of `bytes`.
std::uint32_t takeVarint(QByteArrayView& bytes);

/// The exemplars that hold one n-gram: a bitmap where they are many, else a list.
class Postings {
public:
    Postings() = default;
    /// From what `append` wrote.
    explicit Postings(QByteArrayView stored);

    /// Writes ascending positions: a varint of twice the length, plus 1 for a bitmap, then the bitmap
    /// or the varint gaps.
    static void append(QByteArray& bytes, std::span<const Position> positions);
    /// The length of the postings at the front of `stored`.
    static qsizetype storedSize(QByteArrayView stored);

    bool empty() const { return m_bitmap.isEmpty() && m_list.empty(); }
    bool contains(Position position) const;
    std::vector<Position> positions() const;

private:
    friend class Tally;
    QByteArray m_bitmap;
    std::vector<Position> m_list;
};

/// Sums, for every exemplar at once, the weights of the n-grams that it holds.
class Tally {
public:
    explicit Tally(size_t exemplars);

    /// Fastest when equal weights come together.
    void add(const Postings& postings, std::uint32_t weight);
    /// The sums so far. The next add starts again from zero only after clear().
    std::span<std::uint32_t> sums();
    void clear();

private:
    void flush();

    size_t m_size;
    std::vector<std::uint32_t> m_sums;
    std::vector<std::uint64_t> m_lanes; ///< Eight one-byte counters each, for bitmaps of one weight.
    std::uint32_t m_laneWeight = 0;
    int m_laneDepth = 0;
};

} // namespace tessera
