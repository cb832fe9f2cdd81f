#pragma once

#include "learn/training.h"

namespace tessera::learn {

/// The work of learn::train. Throws an Error.
Json runTraining(const Training& training, const std::function<void(const QString&)>& progress);

} // namespace tessera::learn
