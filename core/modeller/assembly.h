#pragma once

#include "modeller/model_files.h"

namespace tessera {

/// The roots of the model's document with each reshaped solid in the place of its original. Names, colours
/// and all other instances stay. Empty if an original is not in the document.
TDF_LabelSequence currentRoots(const Workpiece& model);

} // namespace tessera
