#pragma once

#include "modeller/measure.h"

#include <QByteArray>

namespace tessera {

/// ASCII or binary, in millimetres. Throws an Error unless the triangles enclose a volume.
Body readStl(const QByteArray& bytes);

/// Its triangles as they are, closed or not, with edges where they fold sharply or end.
Mesh readStlMesh(const QByteArray& bytes);

/// Binary, in millimetres.
QByteArray writeStl(const TopoDS_Shape& shape);

/// One object for each solid.
QByteArray write3mf(const TopoDS_Shape& shape);

/// In millimetres, with one object for each solid.
QByteArray writeObj(const TopoDS_Shape& shape);

/// In metres and with Y up, as glTF requires, with one node for each solid.
QByteArray writeGlb(const TopoDS_Shape& shape);

} // namespace tessera
