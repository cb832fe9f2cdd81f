#pragma once

#include "outputs/units.h"
#include "picture/orbit.h"
#include "project/project.h"

namespace tessera {

struct OutputOptions {
    std::optional<Vec3> face; ///< A point on the face for DXF and SVG, where it is not the largest.
    Orbit view;               ///< The direction that PNG looks from.
    Units units;              ///< Of a drawing.
    QString title;            ///< Of a drawing, where it is not the file's name.
};

/// Lower case, without the dot.
const QStringList& writableExtensions();

/// A picture on white.
QByteArray pngOf(const Mesh& mesh, int side, const Orbit& view);

/// Builds the project's part, and writes whatever the path's extension names: the project, the solid, an
/// outline, a picture or a drawing. A failure leaves the path as it was.
Solid writeOutput(Kernel& kernel, const Project& project, const QString& path,
                  const OutputOptions& options = {}, const std::stop_token& stop = {});

} // namespace tessera
