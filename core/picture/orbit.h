#pragma once

#include "part/vectors.h"

#include <QStringList>

namespace tessera {

/// A camera that turns about a point with Z always up.
struct Orbit {
    Vec3 target;
    double azimuth = -55;   ///< Degrees about Z, from +X to the eye.
    double elevation = 28;  ///< Degrees above the XY plane.
    double halfHeight = 60; ///< Half of what the view spans at the target, in millimetres.

    bool operator==(const Orbit&) const = default;

    Vec3 towardEye() const;
    Vec3 right() const;
    Vec3 up() const { return towardEye().cross(right()); }
    /// A direction as (right, up, toward the eye).
    Vec3 toView(Vec3 direction) const {
        return {direction.dot(right()), direction.dot(up()), direction.dot(towardEye())};
    }

    void turn(double byAzimuth, double byElevation);
    /// Looks from this direction. From above or below, +X points right.
    void lookFrom(Vec3 direction);
    /// Frames a box in a view whose width is `aspect` times its height.
    void fit(Vec3 min, Vec3 max, double aspect);
};

/// "home", "top", "front" and so on, as the command line has them.
const QStringList& viewNames();

/// By its place in viewNames().
Orbit standardView(int view);

} // namespace tessera
