#pragma once

#include "modeller/measure.h"
#include "shapes/contour.h"

#include <functional>

namespace tessera {

/// What is known of a tool that stands upright on a plane, between two heights.
struct Peg {
    Plane plane;
    Contour outline; ///< Where it is widest.
    double low = 0;
    double high = 0;
    /// The tool between two other heights, with one flat face at each. Nothing if it cannot end there.
    std::function<std::optional<Body>(double low, double high)> between;
};

/// Cuts or adds pegs that pass only through flat faces square to them, and keep clear of every edge and of
/// each other. Such tools need no boolean: their rims become loops of those faces, which is exact, and valid
/// by construction. Nothing for any other tools.
std::optional<Body> inlaid(const Body& body, const std::vector<Body>& tools, Combine how);

} // namespace tessera
