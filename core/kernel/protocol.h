#pragma once

#include "kernel/solid.h"
#include "part/part.h"
#include "support/json.h"

namespace tessera {

// Messages between Kernel and the tessera-kernel process, as CBOR:
//   request  {part, mesh: bool, fine: bool, loops: bool, faceAt: [x, y, z] or null, file: FileFormat or null}
//        or  {stl: bytes}, for its triangles alone
//   replies  {at: feature id, or 0 after the last}…, then {solid, file} or {error}

enum class FileFormat { Step, Stl, ThreeMf, Brep };

Json toJson(const Solid& solid);
Solid solidFromJson(const Json& json);

} // namespace tessera
