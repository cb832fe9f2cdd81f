#pragma once

#include "metrics/pose.h"

namespace tessera {

/// Of a solid, or of a surface alone.
struct Moments {
    double mass = 0; ///< Volume or area.
    Vec3 centroid;
    std::array<Vec3, 3> covariance;

    static Moments ofSolid(const Mesh& mesh);
    static Moments ofSurface(const Mesh& mesh);
    /// The root mean square distance from the centroid.
    double gyration() const { return std::sqrt(covariance[0].x + covariance[1].y + covariance[2].z); }
};

/// A closed mesh as exact lengths along a square grid of rays. Space is first stretched until the solid is as
/// wide every way, which changes no ratio of volumes, so a thin plate or a rod is hit by as many rays as a
/// cube. The rays are slanted, so that no wall runs along them.
class RayGrid {
public:
    RayGrid(const Mesh& mesh, const Moments& moments, int raysPerSide);

    /// The share of this solid that lies inside another closed mesh in a pose.
    double shareWithin(const Mesh& other, const Pose& pose) const;
    /// The share of the rays that hit it and do not come out again.
    double leakage() const { return m_leakage; }

private:
    int m_side;
    Pose m_toGrid;
    std::vector<std::uint32_t> m_starts; ///< For each ray, and one more: where its depths begin.
    std::vector<float> m_depths;         ///< In and out by turns.
    double m_length = 0;
    double m_leakage = 0;
};

/// From the share of the second solid that is inside the first.
double overlapOf(double share, double firstVolume, double secondVolume);

} // namespace tessera
