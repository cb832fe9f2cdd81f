#pragma once

#include "part/mesh.h"

#include <QByteArray>

namespace tessera {

/// Binary, in millimetres.
QByteArray writeStl(const Mesh& whole);

/// One object for each solid.
QByteArray write3mf(const std::vector<Mesh>& bodies);

/// In millimetres, with one object for each solid.
QByteArray writeObj(const std::vector<Mesh>& bodies);

/// In metres and with Y up, as glTF requires, with one node for each solid.
QByteArray writeGlb(const std::vector<Mesh>& bodies);

} // namespace tessera
