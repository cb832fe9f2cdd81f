#pragma once

#include "formats/ccs.h"

namespace tessera {

// DeepCAD's .h5: one dataset "vec" of 17 columns, with −1 in unused cells.

/// Throws an Error that names the cause.
Ccs readCadVec(const QByteArray& bytes);
QByteArray writeCadVec(const Ccs& ccs);

} // namespace tessera
