#pragma once

#include "kernel/queries.h"

namespace tessera {

// A face's loops for a laser or a plotter: at full size in millimetres, with true arcs.

/// Release 12, which every cutter's program reads. A loop is a circle or one closed polyline.
QByteArray writeDxf(const Profile& profile);

QByteArray writeSvg(const Profile& profile);

} // namespace tessera
