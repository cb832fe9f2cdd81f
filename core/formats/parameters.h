#pragma once

#include "part/part.h"

namespace tessera {

/// A parameter as the user meets it.
struct Adjustable {
    QString name;
    double value = 0;
    bool isInteger = false; ///< A script writes it as one, so it may be a count.
};

/// The numbers at the top level of the part's script, if it has one, and then its own parameters.
std::vector<Adjustable> parametersOf(const Part& part);

/// Nothing for a name that is not among them.
std::optional<double> valueOf(const Part& part, const QString& name);

/// The part with one of parametersOf() changed. In a script only that literal is rewritten, and an integer
/// stays one if the value is whole. For an unknown name it throws an Error that lists the known ones.
Part withValue(Part part, const QString& name, double value);

/// A finite number, with a comma or a point as its decimal mark.
std::optional<double> typedNumber(QString text);

} // namespace tessera
