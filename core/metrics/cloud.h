#pragma once

#include "part/mesh.h"

#include <memory>

namespace tessera {

using Points = std::vector<Mesh::Xyz>;

// Samples are spread evenly and are the same on every run. Another `draw` gives other points.

/// By area.
Points surfaceSamples(const Mesh& mesh, int count, int draw = 0);
/// By length, along the B-rep's edges. Empty if there are none.
Points edgeSamples(const Mesh& mesh, int count, int draw = 0);

/// Points that can say which of them is nearest.
class Cloud {
public:
    explicit Cloud(Points points);
    Cloud(Cloud&&) noexcept;
    Cloud& operator=(Cloud&&) noexcept;
    ~Cloud();

    const Points& points() const;
    /// `nearest` is a guess, such as the last answer, and gets the point's number. The cloud must not be
    /// empty.
    float squaredDistanceTo(const Mesh::Xyz& point, std::uint32_t& nearest) const;

private:
    struct Index;
    std::unique_ptr<Index> m_index;
};

} // namespace tessera
