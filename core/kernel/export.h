#pragma once

#include "kernel/kernel.h"

namespace tessera {

/// Those that exportPart writes. Lower case, without the dot.
const QStringList& solidExtensions();

/// Throws an Error, which lists them, unless the path has one of these extensions.
void requireExtension(const QString& path, const QStringList& extensions);

/// The part as CadQuery for plain Python, with its solid in `result`.
QString standaloneCadQuery(Kernel& kernel, Part part, const std::stop_token& stop = {});

/// Builds the part and writes it in the format of the path's extension. A failure leaves the path as it was.
Solid exportPart(Kernel& kernel, const Part& part, const QString& path, const std::stop_token& stop = {});

} // namespace tessera
