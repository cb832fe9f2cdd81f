#pragma once

#include <QString>

namespace tessera {

/// Digits for a file or a program: no locale, and none of the noise of binary arithmetic.
QString exactNumber(double value);

/// Digits for a message: at most six that matter, and no exponent.
QString shortNumber(double value);

} // namespace tessera
