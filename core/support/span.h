#pragma once

#include <QString>
#include <algorithm>

namespace tessera {

/// A stretch of text, in UTF-16 units; `end` is one past the last.
struct Span {
    int begin = 0;
    int end = 0;

    bool empty() const { return end <= begin; }
    QString in(const QString& text) const { return text.mid(begin, end - begin); }
    /// The smallest span that holds both. An empty span adds nothing.
    Span operator|(const Span& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(begin, other.begin), std::max(end, other.end)};
    }
    auto operator<=>(const Span&) const = default;
};

} // namespace tessera
