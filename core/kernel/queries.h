#pragma once

#include "kernel/kernel.h"
#include "shapes/side.h"

namespace tessera {

// Questions about a part's exact solid. Each builds the part, and throws as Kernel::build does.

/// A point on the solid. A corner or an edge within `reach` of it is meant before the face.
struct Probe {
    Vec3 point;
    double reach = 0;
};

/// What a probe has found.
struct Element {
    enum Kind { Corner, Edge, Face };
    Kind kind = Face;
    int face = -1;             ///< Its place in Mesh::faceEnds.
    double size = 0;           ///< An edge's length or a face's area.
    double diameter = 0;       ///< Of a circle, a cylinder or a sphere.
    std::optional<Vec3> point; ///< A corner, or the centre of a circle or a sphere.
};

/// How two elements lie to each other.
struct Spacing {
    std::array<Vec3, 2> nearest;
    /// The perpendicular between their points, centres, lines, axes or planes, where those have one.
    std::optional<std::array<Vec3, 2>> square;
    std::optional<double> angle; ///< In degrees. Between faces, it is the one within the material.
};

struct Gauging {
    std::vector<Element> elements;
    std::vector<std::vector<Vec3>> outlines; ///< Points along each element that is an edge.
    std::optional<Spacing> spacing;
};

/// For one probe or two.
Gauging gaugeAt(Kernel& kernel, const Part& part, const std::vector<Probe>& probes,
                const std::stop_token& stop = {});

/// Closed loops of lines and arcs, each anticlockwise. A circle is two half arcs.
using Profile = std::vector<std::vector<Side>>;

/// The flat face nearest a point, seen from outside. Without a point it is the largest flat face and those in
/// its plane, seen as Plane::upright has it.
Profile profileOf(Kernel& kernel, const Part& part, std::optional<Vec3> point,
                  const std::stop_token& stop = {});

/// The solid's edges and silhouettes, as seen from far along the normal of a plane through the origin.
struct Projection {
    std::vector<Side> visible;
    std::vector<Side> tangent; ///< Visible, where faces meet smoothly.
    std::vector<Side> hidden;
};

std::vector<Projection> projectionsOf(Kernel& kernel, const Part& part, const std::vector<Plane>& planes,
                                      const std::stop_token& stop = {});

} // namespace tessera
