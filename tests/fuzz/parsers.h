#pragma once

#include <QByteArray>
#include <QString>

namespace tessera::testing {

/// Feeds any bytes to one of Tessera's own parsers: specification, instruction, ccs, flexcad, reply or
/// project. A refusal is an Error, and whatever else goes wrong is a fault.
void parse(const QString& parser, const QByteArray& bytes);

} // namespace tessera::testing
