#pragma once

#include "kernel/kernel.h"

namespace tessera {

/// Lower case, without the dot.
const QStringList& writableExtensions();

/// Throws an Error unless the path's extension names a format that Tessera writes.
void requireWritableFormat(const QString& path);

/// The part as CadQuery for plain Python, with its solid in `result`.
QString standaloneCadQuery(Kernel& kernel, Part part, const std::stop_token& stop = {});

/// Builds the part and writes it in the format of the path's extension. A failure leaves the path as it was.
Solid exportPart(Kernel& kernel, const Part& part, const QString& path, const std::stop_token& stop = {});

} // namespace tessera
