#pragma once

#include "formats/ccs.h"
#include "kernel/kernel.h"

namespace tessera {

/// The part as straight extrusions, for what holds nothing else: its own features if they are such, else the
/// loops that are recognised on its solid, if extruding those gives the same solid. Throws an Error that says
/// why `format` cannot hold it, or Cancelled.
Part asExtrusions(Kernel& kernel, const Part& part, const QString& format, const std::stop_token& stop = {});

/// The commands of straight extrusions whose solid is `solid`. They are built before they are trusted, since
/// a thin wall may vanish on the grid. Throws an Error that says why CCS cannot hold the part, or Cancelled.
Ccs faithfulCcs(Kernel& kernel, const Part& part, const Solid& solid, const std::stop_token& stop = {});

} // namespace tessera
