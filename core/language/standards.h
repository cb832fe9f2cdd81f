#pragma once

#include "language/vocabulary.h"

#include <optional>

namespace tessera {

/// The holes that go with a screw thread, in millimetres.
struct Thread {
    enum Fit { Close, Normal, Loose };
    QString name; ///< Such as M6, #10 or 1/4.
    double size = 0;
    std::array<double, 3> clearance{}; ///< By Fit.
    double nutFlats = 0;
    double counterboreDiameter = 0;
    double counterboreDepth = 0;
    double countersinkDiameter = 0;
    std::vector<std::pair<double, double>> taps; ///< Pitch, or threads per inch, and drill. Coarse first.

    bool isMetric() const { return name.startsWith(u'M'); }
    double countersinkAngle() const { return isMetric() ? 90 : 82; }
    /// A pitch of 0 is the coarse one. Nothing for a pitch that the thread cannot have.
    std::optional<double> tapDrill(double pitch = 0) const;
};

const std::vector<Thread>& threads();
/// Null unless the tables hold it.
const Thread* threadNamed(const QString& name);

/// The diameter of a twist drill that goes by a number or a letter, such as "7" or "f".
std::optional<double> drillNamed(const QString& name);

struct Keyway {
    double width = 0;
    double shaftDepth = 0;
    double hubDepth = 0;
};
std::optional<Keyway> keywayFor(double shaftDiameter);

std::optional<double> bearingOutside(int number);

struct Bearing {
    double bore = 0;
    double outside = 0;
    double width = 0;
};
std::optional<Bearing> bearingNamed(int number);

/// The side of the square on which a NEMA stepper motor's four screws lie.
std::optional<double> motorScrewSquare(int frame);

} // namespace tessera
