#pragma once

#include "metrics/cloud.h"

namespace tessera {

/// As DeepCAD, SkexGen, FlexCAD and GeoCAD define them, unscaled.
struct SetScores {
    double coverage = 0;         ///< COV: the share of references that are nearest to some generated shape.
    double matchingDistance = 0; ///< MMD: the mean, over references, of the least squared Chamfer distance.
    double divergence = 0;       ///< JSD in bits, of all points on a grid of 28³.
};

/// 2,000 points, divided by their largest absolute coordinate and not centred.
Points setSamples(const Mesh& mesh);

/// Neither set may be empty. It uses every core.
SetScores scoreSets(const std::vector<Points>& generated, const std::vector<Points>& references);

} // namespace tessera
