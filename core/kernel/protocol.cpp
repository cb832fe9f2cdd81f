#include "kernel/protocol.h"

#include "part/part_json.h"

namespace tessera {

Json toJson(const Solid& solid) {
    Json loops = Json::array();
    for (const FoundLoop& loop : solid.loops)
        loops.push_back({toJson(loop.prism), loop.plain, loop.obstacle, loop.body});
    Json face;
    if (solid.face)
        for (const Loop& loop : solid.face->loops)
            face.push_back(toJson(Prism{solid.face->plane, loop, solid.face->thickness}));
    return {{"volume", solid.volume},
            {"area", solid.area},
            {"box", {solid.min.x, solid.min.y, solid.min.z, solid.max.x, solid.max.y, solid.max.z}},
            {"bodies", solid.bodies},
            {"faces", solid.faces},
            {"edgeCount", solid.edges},
            {"voids", solid.voids},
            {"idleCuts", solid.idleCuts},
            {"idleAdds", solid.idleAdds},
            {"loops", loops},
            {"face", face},
            {"exactFaces", pack(solid.exactFaces)},
            {"faceEnds", pack(solid.mesh.faceEnds)},
            {"points", pack(solid.mesh.points)},
            {"normals", pack(solid.mesh.normals)},
            {"triangles", pack(solid.mesh.triangles)},
            {"edges", pack(solid.mesh.edges)}};
}

Solid solidFromJson(const Json& json) {
    const Json& box = json.at("box");
    Solid solid{json.at("volume"),
                json.at("area"),
                {box.at(0), box.at(1), box.at(2)},
                {box.at(3), box.at(4), box.at(5)},
                json.at("bodies"),
                json.at("faces"),
                json.at("edgeCount"),
                json.at("voids"),
                json.at("idleCuts"),
                json.at("idleAdds")};
    for (const Json& loop : json.at("loops"))
        solid.loops.push_back({prismFromJson(loop.at(0)), loop.at(1), loop.at(2), loop.at(3)});
    for (const Json& loop : json.at("face")) {
        const Prism prism = prismFromJson(loop);
        solid.face = solid.face.value_or(FoundFace{prism.plane, {}, prism.depth});
        solid.face->loops.push_back(prism.loop);
    }
    unpack(json.at("exactFaces"), solid.exactFaces);
    unpack(json.at("faceEnds"), solid.mesh.faceEnds);
    unpack(json.at("points"), solid.mesh.points);
    unpack(json.at("normals"), solid.mesh.normals);
    unpack(json.at("triangles"), solid.mesh.triangles);
    unpack(json.at("edges"), solid.mesh.edges);
    return solid;
}

} // namespace tessera
