#include "exemplars/postings.h"

#include <algorithm>

namespace tessera {
namespace {

/// A bitmap takes little more room than a list once one exemplar in this many is in it.
constexpr size_t storedBitmapDensity = 16;
/// And from this many it is quicker to add.
constexpr size_t addedBitmapDensity = 400;
constexpr qsizetype mostTestedForSharing = 8;

size_t varintSize(std::uint32_t value) {
    return (std::bit_width(value | 1) + 6) / 7;
}

void appendVarint(QByteArray& bytes, std::uint32_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

/// Takes the number off the front of `bytes`.
std::uint32_t takeVarint(QByteArrayView& bytes) {
    std::uint32_t value = 0;
    for (int shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes = bytes.sliced(1);
        value |= std::uint32_t(byte & 0x7f) << shift;
        if (byte < 0x80)
            break;
    }
    return value;
}

/// The bytes after the header, and whether they are a bitmap.
std::pair<QByteArrayView, bool> bodyOf(QByteArrayView stored) {
    const std::uint32_t header = takeVarint(stored);
    return {stored.first(std::min<qsizetype>(header / 2, stored.size())), header % 2 == 1};
}

/// `carry` may be `second`.
[[gnu::target_clones("avx2", "default")]] void addFully(std::uint64_t* sum, const std::uint64_t* first,
                                                        const std::uint64_t* second, std::uint64_t* carry,
                                                        size_t words) {
#ifndef __clang__
#pragma GCC ivdep
#endif
    for (size_t i = 0; i < words; ++i) {
        const std::uint64_t odd = first[i] ^ second[i];
        carry[i] = (first[i] & second[i]) | (odd & sum[i]);
        sum[i] ^= odd;
    }
}

} // namespace

void appendPostings(QByteArray& bytes, std::span<const Position> positions) {
    if (positions.size() * storedBitmapDensity > positions.back()) {
        const std::uint32_t length = positions.back() / 8 + 1;
        appendVarint(bytes, length * 2 + 1);
        char* bitmap = bytes.append(length, 0).end() - length;
        for (const Position position : positions)
            bitmap[position / 8] = static_cast<char>(bitmap[position / 8] | (1 << (position % 8)));
        return;
    }
    size_t length = 0;
    for (Position last = 0; const Position position : positions)
        length += varintSize(position - std::exchange(last, position));
    appendVarint(bytes, static_cast<std::uint32_t>(length * 2));
    for (Position last = 0; const Position position : positions)
        appendVarint(bytes, position - std::exchange(last, position));
}

qsizetype storedSize(QByteArrayView stored) {
    return bodyOf(stored).first.end() - stored.begin();
}

std::vector<Position> storedPositions(QByteArrayView stored) {
    auto [body, isBitmap] = bodyOf(stored);
    std::vector<Position> all;
    all.reserve(body.size());
    for (Position byte = 0; isBitmap && byte < body.size(); ++byte)
        for (unsigned bits = static_cast<std::uint8_t>(body[byte]); bits != 0; bits &= bits - 1)
            all.push_back(byte * 8 + std::countr_zero(bits));
    for (Position position = 0; !isBitmap && !body.empty();)
        all.push_back(position += takeVarint(body));
    return all;
}

Postings::Postings(QByteArrayView stored, size_t exemplars) {
    if (const auto [body, isBitmap] = bodyOf(stored); isBitmap) {
        static_assert(std::endian::native == std::endian::little);
        m_bitmap = bitmapFor(exemplars);
        std::memcpy(m_bitmap.data(), body.data(), std::min(body.size(), m_bitmap.size() * 8));
        return;
    }
    std::vector<Position> positions = storedPositions(stored);
    std::erase_if(positions, [&](Position position) { return position >= exemplars; });
    if (positions.size() * addedBitmapDensity <= exemplars) {
        m_list.assign(positions.begin(), positions.end());
        return;
    }
    m_bitmap = bitmapFor(exemplars);
    std::uint64_t* words = m_bitmap.data();
    for (const Position position : positions)
        words[position / 64] |= std::uint64_t(1) << (position % 64);
}

bool Postings::contains(Position position) const {
    if (m_bitmap.isEmpty())
        return std::ranges::binary_search(m_list, position);
    return ((m_bitmap[position / 64] >> (position % 64)) & 1) != 0;
}

bool Postings::mayShare(const Postings& other) const {
    const bool isSmaller = bytes() <= other.bytes();
    const Postings& few = isSmaller ? *this : other;
    const Postings& many = isSmaller ? other : *this;
    return !few.m_bitmap.isEmpty() || few.m_list.size() > mostTestedForSharing ||
           std::ranges::any_of(few.m_list, [&](Position position) { return many.contains(position); });
}

void Tally::reserve(std::uint64_t greatestSum) {
    while (m_digits.size() <= size_t(std::bit_width(greatestSum)))
        m_digits.push_back({Bits(m_words), nullptr, Bits(m_words)});
}

void Tally::addBitmap(const std::uint64_t* bitmap, size_t place) {
    for (; place + 1 < m_digits.size() && m_digits[place].waiting; ++place, bitmap = m_carry.data())
        addFully(m_digits[place].bits.data(), std::exchange(m_digits[place].waiting, nullptr), bitmap,
                 m_carry.data(), m_words);
    m_digits[place].waiting = bitmap;
    if (bitmap == m_carry.data())
        m_carry.swap(m_digits[place].heldCarry);
}

void Tally::add(const Postings& postings, std::uint32_t weight) {
    if (postings.empty())
        return;
    reserve(m_total += weight);
    for (; weight != 0; weight &= weight - 1) {
        const size_t lowest = std::countr_zero(weight);
        if (!postings.m_bitmap.isEmpty())
            addBitmap(postings.m_bitmap.constData(), lowest);
        for (const Position position : postings.m_list) {
            const std::uint64_t bit = std::uint64_t(1) << (position % 64);
            for (size_t place = lowest; ((m_digits[place].bits[position / 64] ^= bit) & bit) == 0;)
                ++place;
        }
    }
}

std::optional<Position> Tally::takeBest(const std::vector<Position>& excluded) {
    const Bits none(m_words);
    for (size_t place = 0; place + 1 < m_digits.size(); ++place) {
        if (m_digits[place].waiting)
            addBitmap(none.data(), place);
    }
    m_total = 0;
    Bits leaders(m_words, ~std::uint64_t(0));
    for (const Position position : excluded)
        leaders[position / 64] &= ~(std::uint64_t(1) << (position % 64));
    bool isAboveZero = false;
    for (Digit& each : m_digits | std::views::reverse) {
        std::ranges::transform(each.bits, leaders, each.bits.begin(), std::bit_and());
        if (each.bits != none) {
            leaders.swap(each.bits);
            isAboveZero = true;
        }
        each.bits = none;
        each.waiting = nullptr;
    }
    const auto first = std::ranges::find_if(leaders, std::identity());
    return isAboveZero ? std::optional(Position((first - leaders.begin()) * 64 + std::countr_zero(*first)))
                       : std::nullopt;
}

} // namespace tessera
