#pragma once

#include "modeller/model_files.h"
#include "modeller/recognition.h"

namespace tessera {

/// The model with the changes made, each to its own solid alone. `loops` are those of the model.
Workpiece reshaped(const Workpiece& model, const std::vector<Recognised>& loops, const Reshape& reshape);

} // namespace tessera
