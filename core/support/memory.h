#pragma once

#include <QtTypes>

namespace tessera {

/// The machine's memory in bytes.
qint64 physicalMemory();

/// Makes allocation fail in this process before it could take more than that share of the machine's memory.
void limitOwnMemory(double share);

} // namespace tessera
