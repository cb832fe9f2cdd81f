#pragma once

#include "reader/vocabulary.h"

namespace tessera::prose {

/// A number with what it measures, such as "6 mm thick" or "8 from the edges".
struct Measure {
    Quantity quantity;
    QString role;     ///< A size of the vocabulary, "pitch circle", "from <place>", "count", or empty.
    QString axis;     ///< "x", "y", "z" or empty.
    double value = 0; ///< In millimetres or degrees.
};

struct Phrase {
    /// "measure", "point", "fastener", or the kind of its one term.
    QString kind;
    QString meaning;
    Span span;
    Measure measure;
    double second = 0;           ///< A point's y; its x is in `measure`.
    int chain = 0;               ///< Shared by the measures of "80 x 50 x 6". 0 for one that stands alone.
    Unit chainUnit = Unit::None; ///< The unit at the end of its chain.
    bool unitInDoubt = false;    ///< It has no unit, and the text leaves room for doubt.
    bool used = false;

    bool is(QStringView wanted) const { return kind == wanted; }
    bool is(QStringView wantedKind, QStringView wantedMeaning) const {
        return kind == wantedKind && meaning == wantedMeaning;
    }
    bool measures(QStringView role) const { return kind == u"measure" && measure.role == role; }
};

struct Phrases {
    std::vector<Phrase> all;
    Unit bareUnit = Unit::Millimetre; ///< What numbers without a unit were taken to be.
};

/// The second stage: binds numbers to the words that say what they measure.
Phrases parsePhrases(const std::vector<Token>& tokens);

} // namespace tessera::prose
