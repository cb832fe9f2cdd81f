#pragma once

#include "metrics/scores.h"
#include "picture/picture.h"

namespace tessera {

constexpr Rgba extraColour{232, 98, 44, 255};
constexpr Rgba missingColour{42, 125, 225, 255};
constexpr Rgba matchColour{214, 219, 225, 255};

/// How far each point of a surface is from another, in millimetres. Positive is outside it.
struct Deviation {
    Mesh mesh;                 ///< Cut finely, since a box has only eight corners.
    std::vector<float> values; ///< One for each point.
    double range = 0;          ///< The largest, either way, and never less than `noise`.
    double noise = 0;          ///< What two meshes of one solid may differ by.

    /// `pose` takes the mesh to the other surface. The result stays where the mesh is.
    static Deviation of(const Mesh& mesh, const Pose& pose, const Surface& other);

    /// From -1, the missing colour, through the matching one to 1, the extra colour.
    static Rgba colourAt(double share);
    Mesh asMap() const;
    /// In one colour wherever it is outside the other, and else matching, or left out if `only`.
    Mesh outside(Rgba colour, bool only) const;
    /// Shares of the area, in an odd number of bins from -range to range.
    std::vector<double> histogram(int bins) const;
    /// The map with its legend.
    Picture picture(int side) const;
};

} // namespace tessera
