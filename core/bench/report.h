#pragma once

#include "bench/run.h"

namespace tessera {

/// One page that needs no other file and runs no script. Revised results take no part in it.
QString reportOf(const Run& run);

} // namespace tessera
