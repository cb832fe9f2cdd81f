#pragma once

#include "part/part.h"

namespace tessera {

/// Straight extrusions as steps in words, which the reader can read back. Lengths have `digits` that matter
/// at the part's size. Throws an Error for any other part.
QString describeSteps(const Part& part, int digits);

} // namespace tessera
