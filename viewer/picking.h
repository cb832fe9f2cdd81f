#pragma once

#include "part/mesh.h"
#include "picture/orbit.h"

#include <QString>
#include <optional>

namespace tessera {

/// A loop as the viewer knows it: a closed rim, and the walls that hang from it.
struct LoopShape {
    QString id;
    std::vector<Vec3> rim;
    Vec3 depth; ///< From the rim to the far end of the walls.
};

enum class Mark { Doubtful, Refined, Hovered, Selected, Ghost, Measured };
constexpr size_t markCount = 6;

struct Pick {
    QString loop;              ///< Empty unless a loop's edge or wall is there.
    std::optional<Vec3> point; ///< On the solid.
};

/// What is seen at a point of the view's plane. Edges count from up to `reach` away, in millimetres.
Pick pickAt(const Mesh& mesh, const std::vector<LoopShape>& loops, const Orbit& orbit, Vec3 through,
            double reach);

/// As pickAt, but the point is on the nearest edge that is in sight and within `reach`, if there is one.
std::optional<Vec3> snapAt(const Mesh& mesh, const Orbit& orbit, Vec3 through, double reach);

} // namespace tessera
