#pragma once

#include "part/mesh.h"

#include <QImage>

namespace tessera {

/// A square picture of the mesh on nothing. It needs no display and no OpenGL, so any thread may draw it.
QImage drawThumbnail(const Mesh& mesh, int side);

} // namespace tessera
