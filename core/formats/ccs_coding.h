#pragma once

#include "formats/ccs.h"
#include "part/part.h"

namespace tessera {

struct CcsCoding {
    Ccs rows;
    double scale = 1; ///< From millimetres into the cube of ±1.
    QString obstacle; ///< Why DeepCAD's limits or grid cannot hold the part, or nothing.

    /// Throws the obstacle as an Error.
    const Ccs& checked() const;
};

/// `box` is that of the solid, which sets the scale. Throws an Error for anything but straight extrusions of
/// lines, arcs and circles.
CcsCoding encodeCcs(const Part& part, const Box3& box);

/// One feature for each `<Extrude>`. The rows must be well formed. Throws an Error where one has no volume.
Part decodeCcs(const Ccs& rows, double scale = 1);

/// Each profile's rows, up to and with its `<Extrude>`.
std::vector<std::span<const CcsRow>> profilesOf(const Ccs& rows);

} // namespace tessera
