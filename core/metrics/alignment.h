#pragma once

#include "metrics/overlap.h"

namespace tessera {

/// The 24 turns that take axes to axes. The first turns nothing.
const std::vector<Pose>& axisTurns();

struct Placing {
    Pose pose;
    double overlap = 0;
};

/// Finds which of many poses of a solid overlaps a reference most. All are tried on few rays, and the best of
/// them on ever more.
class Aligner {
public:
    Aligner(const Mesh& reference, const Moments& moments);

    /// Those that tie for the best, in the order given.
    std::vector<Placing> best(const Mesh& mesh, double volume, const std::vector<Pose>& poses) const;

private:
    double m_volume;
    std::vector<RayGrid> m_grids;
};

} // namespace tessera
