#pragma once

#include "kernel/solid.h"
#include "outputs/units.h"

/// Numbers, sizes and words as the window writes them.
namespace tessera::phrases {

/// In the user's locale, with at most `digits` that matter.
QString number(double value, int digits = 6);
/// A sentence of the core's with the user's decimal mark. Words in quotation marks stay as they are.
QString localised(const QString& text);

/// What lengths are shown in, in every window.
Units units();
void setUnits(Units chosen);

/// A length, or with a power an area or a volume, from millimetres to the user's units.
QString inUnits(double value, int power = 1, int digits = 6);
/// The same with its unit.
QString length(double value, int power = 1, int digits = 6);

/// The user's own text for a button or a menu, where "&" would mark a key.
QString literal(QString text);
/// A menu's text without its key.
QString plain(QString text);

/// With a capital first letter.
QString sentence(QString text);
QString boxOf(const Solid& solid);

/// Its box and volume, in one line.
QString sizeOf(const Solid& solid);

} // namespace tessera::phrases
