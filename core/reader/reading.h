#pragma once

#include "part/part.h"
#include "support/span.h"

namespace tessera {

/// Something to say about a specification, and the words that it concerns. The span may be empty.
struct Remark {
    QString text;
    Span span;
};

/// Words that shaped a feature.
struct Fact {
    Span span;
    Id feature = 0;
};

/// What the reader made of a specification.
struct Reading {
    Part part; ///< Has no features if the text gave nothing to build.
    std::vector<Fact> facts;
    std::vector<Remark> assumptions; ///< What the text left open, and how it was settled.
    std::vector<Remark> notes;       ///< Words that do not change the geometry.
    std::vector<Remark> unmet;       ///< Words that the part does not reflect.

    bool complete() const { return !part.features.empty() && unmet.empty(); }
    /// Says each thing once.
    void assume(const QString& text, Span span = {});
    /// Lists the spans as unmet, joining neighbours that only small words part.
    void leaveUnused(const QString& specification, std::vector<Span> spans);
};

/// The words of a span on one line, shortened if they are many.
QString quote(const QString& specification, Span span);

} // namespace tessera
