#pragma once

#include "formats/part_reader.h"

namespace tessera {

// An edited part's file carries the ids of its loops in comments, which other programs pass over.

using LoopIds = std::map<QString, QString>;

/// Keeps only the keys that name a loop by its geometry, which start with `@`.
QByteArray withLoopIds(QByteArray file, Program::Format format, const LoopIds& ids);

LoopIds loopIdsIn(const QByteArray& file);

} // namespace tessera
