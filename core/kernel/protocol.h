#pragma once

#include "kernel/solid.h"
#include "part/part.h"
#include "support/json.h"

namespace tessera {

// Messages between Kernel and the tessera-kernel process, as CBOR:
//   request  {part, mesh, fine, loops, exactFaces, faceAt, file, query}, as in BuildOptions
//        or  {stl: bytes}, for its triangles alone
//   replies  {at: feature id, or 0 after the last}…, then {solid, file, answer} or {error}

enum class FileFormat { Step, Stl, ThreeMf, Brep, Obj, Glb };

/// Plain values as their bytes, which suits only processes of one build.
template <class T>
Json pack(const std::vector<T>& items) {
    static_assert(std::is_trivially_copyable_v<T>);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(items.data());
    return Json::binary(std::vector<std::uint8_t>(bytes, bytes + items.size() * sizeof(T)));
}

template <class T>
void unpack(const Json& json, std::vector<T>& items) {
    items.resize(json.get_binary().size() / sizeof(T));
    std::copy_n(json.get_binary().data(), items.size() * sizeof(T),
                reinterpret_cast<std::uint8_t*>(items.data()));
}

Json toJson(const Solid& solid);
Solid solidFromJson(const Json& json);

} // namespace tessera
