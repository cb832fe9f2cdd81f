#pragma once

#include "kernel/solid.h"
#include "outputs/units.h"

namespace tessera {

/// A length as a drawing gives it, with no unit and in no locale.
QString drawnLength(double millimetres, Units units);

struct HoleRow {
    QString tag; ///< Equal holes share its letters.
    Vec3 mouth;
    Vec3 outward;
    double radius = 0; ///< At its mouth.
    QString size;      ///< With its depth, recesses, thread and fit.
};

struct HoleTable {
    std::vector<HoleRow> rows;
    QStringList notes; ///< The callouts that no row holds.
};

/// The round holes as they are measured on the solid, which must have been built with its mesh and loops.
HoleTable holeTableOf(const Part& part, const Solid& solid, Units units);

} // namespace tessera
