#pragma once

#include "formats/ccs_coding.h"
#include "learn/confidences.h"

namespace tessera::learn {

/// A draft's commands, on a grid that is sized without the kernel, since the draft may not build.
CcsCoding codingOf(const Part& draft);

/// Each command with the confidence in it and in the least sure of its arguments, as CADLLM is shown them.
QString annotatedCcs(const Ccs& rows, const Confidences& confidences);

/// The last whole sequence in a model's reply, whatever it wrote round it. Throws an Error if there is none.
Ccs ccsIn(const QString& reply);

struct Restored {
    Part part;
    std::vector<Id> changed; ///< Features that are not the draft's.
    int onGrid = 0;          ///< How many values matched no exact one, and so are only as fine as the grid.
};

/// A corrected sequence as an exact part. What it leaves as it was is the draft's own geometry. Its other
/// values move to the nearest of the draft's or the text's numbers within a step of the grid. Throws an Error
/// where a profile has no volume.
Restored restore(const Ccs& answer, const Part& draft, const QString& specification);

} // namespace tessera::learn
