#include "modeller/mesh_files.h"

#include "support/error.h"
#include "support/files.h"
#include "support/json.h"

#include <zip.h>

#include <QDataStream>
#include <QTemporaryDir>
#include <QtEndian>

namespace tessera {
namespace {

/// Points shared between faces, and no triangle that collapsed with them, as mesh formats require.
Mesh welded(const Mesh& mesh) {
    Mesh joined;
    std::map<Mesh::Xyz, std::uint32_t> indices;
    for (auto corners : mesh.triangles) {
        for (std::uint32_t& corner : corners) {
            const auto [entry, isNew] = indices.try_emplace(mesh.points[corner], joined.points.size());
            if (isNew)
                joined.points.push_back(entry->first);
            corner = entry->second;
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            joined.triangles.push_back(corners);
    }
    return joined;
}

QByteArray number(float value) {
    return QByteArray::number(value, 'g', 9);
}

QByteArray modelXml(const std::vector<Mesh>& bodies) {
    QByteArray objects;
    QByteArray items;
    int id = 0;
    for (const Mesh& solid : bodies) {
        const Mesh mesh = welded(solid);
        const QByteArray name = QByteArray::number(++id);
        objects += "<object id=\"" + name + "\" type=\"model\"><mesh><vertices>\n";
        for (const auto& [x, y, z] : mesh.points)
            objects += "<vertex x=\"" + number(x) + "\" y=\"" + number(y) + "\" z=\"" + number(z) + "\"/>\n";
        objects += "</vertices><triangles>\n";
        for (const auto& [a, b, c] : mesh.triangles)
            objects += "<triangle v1=\"" + QByteArray::number(a) + "\" v2=\"" + QByteArray::number(b) +
                       "\" v3=\"" + QByteArray::number(c) + "\"/>\n";
        objects += "</triangles></mesh></object>\n";
        items += "<item objectid=\"" + name + "\"/>";
    }
    return R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"><resources>)" +
           objects + "</resources><build>" + items + "</build></model>\n";
}

QByteArray zipped(const std::vector<std::pair<const char*, QByteArray>>& files) {
    const QTemporaryDir scratch;
    const QString path = scratch.filePath(u"package.zip"_s);
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE, nullptr);
    bool ok = archive != nullptr;
    for (const auto& [name, bytes] : files)
        ok = ok &&
             zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0) >= 0;
    if (!ok || zip_close(archive) != 0)
        throw Error(tr("Cannot pack the 3MF file in %1.").arg(QDir::tempPath()));
    return readFile(path);
}

} // namespace

QByteArray writeStl(const Mesh& whole) {
    const Mesh mesh = welded(whole);
    QByteArray bytes = QByteArray("Tessera, millimetres").leftJustified(80);
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << static_cast<quint32>(mesh.triangles.size());
    for (const auto& [first, second, third] : mesh.triangles) {
        const Vec3 a = toVec3(mesh.points[first]);
        const Vec3 b = toVec3(mesh.points[second]);
        const Vec3 c = toVec3(mesh.points[third]);
        const Vec3 normal = (b - a).cross(c - a);
        for (const Vec3 v : {normal.length() > 0 ? normal.unit() : normal, a, b, c})
            out << v.x << v.y << v.z;
        out << quint16(0);
    }
    return bytes;
}

QByteArray write3mf(const std::vector<Mesh>& bodies) {
    const QByteArray header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    return zipped(
        {{"[Content_Types].xml",
          header +
              R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
              R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
              R"(<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>)"
              "</Types>"},
         {"_rels/.rels",
          header +
              R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
              R"(<Relationship Id="model" Target="/3D/3dmodel.model" )"
              R"(Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)"},
         {"3D/3dmodel.model", header + modelXml(bodies)}});
}

QByteArray writeObj(const std::vector<Mesh>& bodies) {
    QByteArray text = "# Tessera, millimetres\n";
    size_t first = 1;
    for (int body = 0; const Mesh& solid : bodies) {
        const Mesh mesh = welded(solid);
        text += "o Body" + QByteArray::number(++body) + '\n';
        for (const auto& [x, y, z] : mesh.points)
            text += "v " + number(x) + ' ' + number(y) + ' ' + number(z) + '\n';
        for (const auto& [a, b, c] : mesh.triangles)
            text += "f " + QByteArray::number(first + a) + ' ' + QByteArray::number(first + b) + ' ' +
                    QByteArray::number(first + c) + '\n';
        first += mesh.points.size();
    }
    return text;
}

QByteArray writeGlb(const std::vector<Mesh>& bodies) {
    constexpr int floats = 5126;
    constexpr int integers = 5125;
    Json scene =
        parseJson(uR"({"asset": {"version": "2.0", "generator": "Tessera"}, "scene": 0, "scenes": [{}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.65, 0.69, 0.74, 1], "metallicFactor": 0.1,
                                                "roughnessFactor": 0.6}}]})"_s);
    QByteArray data;
    const auto store = [&](const auto& triples, Json accessor) {
        const qsizetype size = std::ssize(triples) * qsizetype(sizeof triples[0]);
        accessor["bufferView"] = scene["bufferViews"].size();
        scene["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", size}});
        scene["accessors"].push_back(accessor);
        data.append(reinterpret_cast<const char*>(triples.data()), size);
        return accessor.at("bufferView");
    };
    for (const Mesh& solid : bodies) {
        Mesh mesh = solid;
        for (auto [vectors, factor] : {std::pair(&mesh.points, 1e-3), {&mesh.normals, 1.0}})
            for (Mesh::Xyz& v : *vectors)
                v = toXyz(Vec3{v[0], v[2], -v[1]} * factor);
        const Json normals{{"componentType", floats}, {"type", "VEC3"}, {"count", mesh.points.size()}};
        Json points = normals;
        points.update({{"min", toXyz(mesh.bounds().first)}, {"max", toXyz(mesh.bounds().second)}});
        const Json corners{
            {"componentType", integers}, {"type", "SCALAR"}, {"count", 3 * mesh.triangles.size()}};
        const Json primitive{
            {"attributes",
             {{"POSITION", store(mesh.points, points)}, {"NORMAL", store(mesh.normals, normals)}}},
            {"indices", store(mesh.triangles, corners)},
            {"material", 0}};
        const size_t body = scene["meshes"].size();
        scene["meshes"].push_back(Json{{"primitives", Json::array({primitive})}});
        scene["nodes"].push_back({{"name", u"Body %1"_s.arg(body + 1)}, {"mesh", body}});
        scene["scenes"][0]["nodes"].push_back(body);
    }
    scene["buffers"].push_back(Json{{"byteLength", data.size()}});

    QByteArray text = dumpJson(scene);
    text.append(-text.size() & 3, ' ');
    const auto word = [](qsizetype value) {
        const quint32_le bytes(static_cast<quint32>(value));
        return QByteArray(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    };
    const QByteArray chunks =
        word(text.size()) + "JSON" + text + word(data.size()) + QByteArray("BIN", 4) + data;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace tessera
