#pragma once

#include <QString>

namespace tessera {

/// What lengths are shown in. Parts are always in millimetres.
struct Units {
    bool isInch = false;

    double millimetres() const { return isInch ? 25.4 : 1; }
    QString symbol() const { return isInch ? QStringLiteral("in") : QStringLiteral("mm"); }
};

} // namespace tessera
