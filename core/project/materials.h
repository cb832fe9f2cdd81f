#pragma once

#include <QString>
#include <vector>

namespace tessera {

struct Material {
    QString id;         ///< Projects store it.
    const char* name;   ///< In English, for tr().
    double density = 0; ///< Typical, in g/cm³.

    double gramsOf(double cubicMillimetres) const { return density * cubicMillimetres / 1000; }
};

const std::vector<Material>& materials();

/// Null for an id that is not known.
const Material* materialWith(const QString& id);

} // namespace tessera
