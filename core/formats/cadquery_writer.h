#pragma once

#include "part/part.h"

namespace tessera {

/// A program for plain Python, with the parameters on top and the solid in `result`.
/// A script base is written as it stands. An imported base must be BREP, and is embedded.
QString writeCadQuery(const Part& part);

/// False for an imported solid and for an edited script, which can only be written as their B-rep.
bool hasProgram(const Part& part);

} // namespace tessera
