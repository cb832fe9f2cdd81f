#pragma once

#include "part/mesh.h"

namespace tessera {

/// A mesh that can say how far a point is from it.
class Surface {
public:
    explicit Surface(const Mesh& mesh);

    /// Exact, and negative behind the nearest face.
    double distanceTo(Vec3 point) const;
    /// How far the farthest of the points is. Quickest where each lies near the one before.
    double farthestOf(const std::vector<Mesh::Xyz>& points) const;

private:
    using Triangle = std::array<Vec3, 3>;
    struct Node {
        Vec3 min;
        Vec3 max;
        size_t begin = 0;
        size_t end = 0;
        size_t second = 0; ///< The first child follows its parent. 0 for a leaf.
    };
    struct Nearest {
        double squared = Box2::far;
        double lean = 0;
        size_t triangle = 0;
        double enough = -1; ///< A squared distance at which the search may stop.
    };

    void split(size_t begin, size_t end);
    void search(size_t node, Vec3 point, Nearest& nearest) const;

    std::vector<Triangle> m_triangles;
    std::vector<Node> m_nodes;
};

} // namespace tessera
