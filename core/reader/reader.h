#pragma once

#include "reader/reading.h"

namespace tessera {

constexpr int longestSpecification = 1'000'000;

/// Reads dimensioned text with no model: tokens, then phrases, then features, then a Part.
/// Throws an Error only for text longer than `longestSpecification`. Safe on any thread.
Reading readSpecification(const QString& specification);

} // namespace tessera
