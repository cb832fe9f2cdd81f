#pragma once

#include "kernel/solid.h"

namespace tessera {

/// A hole as it is drilled, which on the solid may be several loops.
struct RoundHole {
    enum Reach { Blind, Through, OneWall, Groove };

    Vec3 mouth;
    Vec3 outward;
    double radius = 0;
    double depth = 0;
    Reach reach = Blind;
    bool isWhole = true; ///< No keyway or flat breaks its circle.
    std::optional<Counterbore> counterbore;
    std::optional<Countersink> countersink;
    std::optional<Countersink> farCountersink;

    Vec3 farEnd() const { return mouth - outward * depth; }
};

/// The solid must have been built with its mesh and loops.
std::vector<RoundHole> roundHolesOf(const Solid& solid);

} // namespace tessera
