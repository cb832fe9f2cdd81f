#pragma once

#include "modeller/measure.h"
#include "part/part.h"

namespace tessera {

// Features that reshape the solid's own edges and faces. The input stays as it is.

Body finish(const Body& body, const Fillet& fillet);
Body finish(const Body& body, const Chamfer& chamfer);
Body finish(const Body& body, const Shell& shell);

} // namespace tessera
