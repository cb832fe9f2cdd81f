#pragma once

#include "exemplars/library.h"

namespace tessera {

/// Adds the exemplars of JSONL files, Text2CAD CSV files, programs and folders of programs, in order.
/// Throws an Error, and adds nothing, if a source cannot be read at all or no record is usable.
Addition addSources(const QString& library, const QStringList& sources);

} // namespace tessera
