#pragma once

#include "part/part.h"

namespace tessera {

/// The part as straight extrusions, one for each feature. Plain holes become cuts. Any other feature is an
/// Error that says that `format` cannot hold it.
std::vector<Extrude> extrusionsOf(const Part& part, const QString& format);

/// An extrusion as depths either way from a plane that it touches. Neither is negative.
struct TwoWayDepth {
    Plane plane;
    double toward = 0;
    double away = 0;
};

TwoWayDepth reachOf(const Extrude& extrude);

/// About what the extrusions add. It needs no kernel, so it also serves for a part that does not build.
Box3 boundsOf(const std::vector<Extrude>& extrusions);

} // namespace tessera
