#pragma once

#include "shapes/figure.h"

namespace tessera {

/// Positive values for which every residual vanishes, changing as little from `start` as they need to.
/// `residuals` gives nothing where the values are out of bounds.
std::optional<Values> solve(const Values& start,
                            const std::function<std::optional<Values>(const Values&)>& residuals);

} // namespace tessera
