#pragma once

#include "modeller/measure.h"

#include <QByteArray>

namespace tessera {

// Each takes an STL file, ASCII or binary, in millimetres.

/// Its triangles as they are, closed or not, with edges where they fold sharply or end.
Mesh readStlMesh(const QByteArray& bytes);

/// Throws an Error unless the triangles enclose a volume.
Body readStl(const QByteArray& bytes);

/// The measures and the mesh of a file that has too many triangles to merge into faces, which spares it a
/// B-rep until one is needed. Nothing unless it is one closed skin that faces outward.
std::optional<Solid> readFacets(const QByteArray& bytes);

} // namespace tessera
