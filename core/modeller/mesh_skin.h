#pragma once

#include "modeller/measure.h"

#include <Poly_Triangulation.hxx>

namespace tessera {

/// Triangles that hang together and face outward, of which each side meets just one that runs the other way.
/// Side 3t + k starts at corner k of triangle t.
class MeshSkin {
public:
    /// Nothing for any other triangles.
    static std::optional<MeshSkin> of(const Poly_Triangulation& triangles);

    double volume() const;
    double area() const;
    /// With one face for triangles that lie side by side in a plane. Nothing if such a face would not be
    /// valid.
    std::optional<Body> body() const;

private:
    using Ring = std::vector<size_t>; ///< Of points.
    struct Facet {
        Vec3 normal;
        std::vector<Ring> rings;
    };

    static size_t after(size_t side) { return side - side % 3 + (side + 1) % 3; }
    Vec3 startOf(size_t side) const { return m_points[m_starts[side]]; }
    /// Twice as long as its area.
    Vec3 normalOf(size_t triangle) const;
    /// Spreads from a triangle to those beside it that `takes` accepts, which it must do only once for each.
    template <class Takes>
    std::vector<size_t> spread(size_t seed, const Takes& takes) const;
    std::optional<std::vector<Facet>> facets() const;
    /// Drops the points that lie along a straight border of two facets.
    void straighten(std::vector<Facet>& facets) const;

    std::vector<Vec3> m_points;
    std::vector<size_t> m_starts; ///< For each side, its first point.
    std::vector<size_t> m_twins;  ///< For each side, the one that runs back.
};

} // namespace tessera
