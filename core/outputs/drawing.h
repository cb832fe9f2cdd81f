#pragma once

#include "outputs/units.h"
#include "project/project.h"

namespace tessera {

/// An A3 drawing of the project's part, whose solid was built with its mesh and loops: three views with
/// hidden lines and overall sizes, a table of holes, notes and a title block. It is in English, whatever the
/// locale.
QByteArray pdfDrawing(Kernel& kernel, const Project& project, const Solid& solid, const QString& title,
                      Units units, const std::stop_token& stop);

} // namespace tessera
