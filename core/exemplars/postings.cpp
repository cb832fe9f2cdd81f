#include "exemplars/postings.h"

#include <algorithm>
#include <array>

namespace tessera {
namespace {

/// A bitmap is quicker to add up than a list once one exemplar in this many is in it.
constexpr size_t bitmapDensity = 16;

/// Bit i of the index becomes byte i of the entry.
constexpr auto spreadBits = [] {
    std::array<std::uint64_t, 256> table{};
    for (size_t bits = 0; bits < table.size(); ++bits)
        for (size_t i = 0; i < 8; ++i)
            table[bits] |= ((bits >> i) & 1) << (8 * i);
    return table;
}();

size_t varintSize(std::uint32_t value) {
    return (std::bit_width(value | 1) + 6) / 7;
}

} // namespace

void appendVarint(QByteArray& bytes, std::uint32_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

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

Postings::Postings(QByteArrayView stored) {
    const std::uint32_t header = takeVarint(stored);
    stored.truncate(std::min<qsizetype>(header / 2, stored.size()));
    if (header % 2 == 1) {
        m_bitmap = stored.toByteArray();
        return;
    }
    m_list.reserve(stored.size());
    for (Position position = 0; !stored.empty();)
        m_list.push_back(position += takeVarint(stored));
}

qsizetype Postings::storedSize(QByteArrayView stored) {
    QByteArrayView rest = stored;
    const qsizetype length = takeVarint(rest) / 2;
    return std::min(stored.size(), stored.size() - rest.size() + length);
}

void Postings::append(QByteArray& bytes, std::span<const Position> positions) {
    if (positions.size() * bitmapDensity > positions.back()) {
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

bool Postings::contains(Position position) const {
    if (m_bitmap.isEmpty())
        return std::ranges::binary_search(m_list, position);
    return position / 8 < m_bitmap.size() && ((m_bitmap[position / 8] >> (position % 8)) & 1) != 0;
}

std::vector<Position> Postings::positions() const {
    std::vector<Position> all = m_list;
    for (Position position = 0; position < m_bitmap.size() * 8; ++position)
        if (contains(position))
            all.push_back(position);
    return all;
}

Tally::Tally(size_t exemplars)
    : m_size(exemplars), m_sums((exemplars + 7) / 8 * 8), m_lanes(m_sums.size() / 8) {}

void Tally::add(const Postings& postings, std::uint32_t weight) {
    for (const Position position : postings.m_list)
        if (position < m_size)
            m_sums[position] += weight;
    if (postings.m_bitmap.isEmpty())
        return;
    if (weight != m_laneWeight || m_laneDepth == 255)
        flush();
    m_laneWeight = weight;
    ++m_laneDepth;
    const auto* bits = reinterpret_cast<const std::uint8_t*>(postings.m_bitmap.constData());
    std::uint64_t* lanes = m_lanes.data();
    for (size_t i = 0, end = std::min<size_t>(postings.m_bitmap.size(), m_lanes.size()); i < end; ++i)
        lanes[i] += spreadBits[bits[i]];
}

void Tally::flush() {
    if (std::exchange(m_laneDepth, 0) == 0)
        return;
    const std::uint32_t weight = m_laneWeight;
    for (size_t i = 0; i < m_lanes.size(); ++i) {
        const auto counts = std::bit_cast<std::array<std::uint8_t, 8>>(std::exchange(m_lanes[i], 0));
        std::uint32_t* sums = &m_sums[i * 8];
        for (size_t lane = 0; lane < 8; ++lane)
            sums[lane] += counts[lane] * weight;
    }
}

std::span<std::uint32_t> Tally::sums() {
    flush();
    return std::span(m_sums).first(m_size);
}

void Tally::clear() {
    std::ranges::fill(sums(), 0);
}

} // namespace tessera
