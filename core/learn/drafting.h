#pragma once

#include "learn/confidences.h"
#include "learn/guess.h"

namespace tessera::learn {

struct Drafted {
    Part part;
    Confidences confidences;
    std::vector<std::pair<Id, Span>> words; ///< The numbers that each feature was copied from.
    int loopsLost = 0;                      ///< Those that enclosed nothing, or crossed themselves.
};

/// The strokes as extrusions. Geometry alone tidies them: curves of no length go, and a hole that lies
/// outside its outline becomes a face. If no loop is sound they all stay, so that a model has a draft to
/// correct.
Drafted draftOf(const Guess& guess);

} // namespace tessera::learn
