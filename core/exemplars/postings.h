#pragma once

#include <QByteArray>
#include <QList>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tessera {

/// An exemplar's place in its library, from 0.
using Position = std::uint32_t;

/// Writes ascending positions: a varint of twice the length, plus 1 for a bitmap, then the bitmap or the
/// varint gaps.
void appendPostings(QByteArray& bytes, std::span<const Position> positions);
/// The length of what appendPostings wrote at the front of `stored`.
qsizetype storedSize(QByteArrayView stored);
std::vector<Position> storedPositions(QByteArrayView stored);

/// The exemplars that hold one n-gram: a bitmap where they are many, else a list. Copies are cheap.
class Postings {
public:
    using Bitmap = QList<std::uint64_t>;
    /// One in which none of a library's exemplars is set.
    static Bitmap bitmapFor(size_t exemplars) { return Bitmap(qsizetype(exemplars + 63) / 64); }

    Postings() = default;
    explicit Postings(Bitmap bitmap) : m_bitmap(std::move(bitmap)) {}
    /// From what appendPostings wrote.
    Postings(QByteArrayView stored, size_t exemplars);

    bool empty() const { return m_bitmap.isEmpty() && m_list.isEmpty(); }
    bool isCommon() const { return !m_bitmap.isEmpty(); }
    bool contains(Position position) const;
    /// False only if no exemplar is in both.
    bool mayShare(const Postings& other) const;
    qsizetype bytes() const { return m_bitmap.size() * 8 + m_list.size() * 4; }

private:
    friend class Tally;
    Bitmap m_bitmap;
    QList<Position> m_list;
};

/// Sums, for every exemplar at once, the weights of the n-grams that it holds. Each binary digit of the sums
/// is one bitmap, so that one instruction adds for hundreds of exemplars.
class Tally {
public:
    explicit Tally(size_t exemplars) : m_words((exemplars + 63) / 64), m_carry(m_words) {}

    /// The postings must last until takeBest().
    void add(const Postings& postings, std::uint32_t weight);
    /// The earliest with the greatest sum above zero. The sums then start again.
    std::optional<Position> takeBest(const std::vector<Position>& excluded);

private:
    using Bits = std::vector<std::uint64_t>;
    struct Digit {
        Bits bits;
        const std::uint64_t* waiting = nullptr; ///< A full adder takes two bitmaps at once.
        Bits heldCarry;
    };

    /// With one digit to spare, which only ever gets carries of zero.
    void reserve(std::uint64_t greatestSum);
    void addBitmap(const std::uint64_t* bitmap, size_t place);

    size_t m_words;
    std::vector<Digit> m_digits;
    Bits m_carry;
    std::uint64_t m_total = 0;
};

} // namespace tessera
