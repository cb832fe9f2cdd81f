#include "modeller/stl_reading.h"

#include "modeller/booleans.h"
#include "modeller/mesh_skin.h"
#include "support/error.h"
#include "support/files.h"

#include <BRepBuilderAPI_MakeShapeOnMesh.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <RWStl.hxx>
#include <ShapeFix_Shell.hxx>
#include <ShapeFix_Solid.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>

#include <QTemporaryDir>
#include <QtEndian>
#include <unordered_map>

namespace tessera {
namespace {

/// Above this, merging flat triangles into faces takes longer than it is worth.
constexpr int mostTrianglesToMerge = 20000;
/// Triangles that meet at more than 30° are taken to be of different faces.
constexpr double foldCosine = 0.866;

constexpr qsizetype headerBytes = 84;
constexpr qsizetype facetBytes = 50;

/// OpenCASCADE guesses the form from a few bytes and reads a short file as far as it goes, so it gets only a
/// whole binary file, or text with nothing but keywords and numbers.
QByteArray plainStl(QByteArray bytes) {
    if (const qint64 count = bytes.size() < headerBytes ? 0 : qFromLittleEndian<quint32>(bytes.data() + 80);
        count > 0 && bytes.size() >= headerBytes + facetBytes * count)
        return bytes.replace(0, 80, QByteArray(80, '\xff'));
    QByteArray text;
    for (const QByteArray& line : bytes.replace('\r', '\n').split('\n')) {
        const QByteArray words = line.trimmed().toLower();
        if (text.isEmpty() ? words.left(8).contains("solid") : words.startsWith("solid"))
            text += "solid\n";
        else if (!words.isEmpty())
            text += words.startsWith("endsolid") ? "endsolid\n"_ba : words + '\n';
    }
    if (!text.startsWith("solid\n") || !text.endsWith("endsolid\n"))
        throw Error(tr("This is not a whole STL file. It is cut short, or its text is not UTF-8."));
    return text;
}

Handle(Poly_Triangulation) trianglesIn(const QByteArray& bytes) {
    const QTemporaryDir scratch;
    const QString path = scratch.filePath(u"mesh.stl"_s);
    writeFile(path, plainStl(bytes));
    const Handle(Poly_Triangulation) triangles = RWStl::ReadFile(path.toUtf8().constData());
    if (triangles.IsNull() || triangles->NbTriangles() == 0)
        throw Error(tr("This is not a whole STL file."));
    return triangles;
}

Mesh shaded(const Handle(Poly_Triangulation) & triangles) {
    Mesh mesh;
    std::unordered_map<std::uint64_t, std::pair<std::array<std::uint32_t, 2>, Vec3>> unpaired;
    for (int i = 1; i <= triangles->NbTriangles(); ++i) {
        const Poly_Triangle& nodes = triangles->Triangle(i);
        const auto first = static_cast<std::uint32_t>(mesh.points.size());
        const auto corner = [&](int k) {
            return Vec3{triangles->Node(nodes(k)).X(), triangles->Node(nodes(k)).Y(),
                        triangles->Node(nodes(k)).Z()};
        };
        const Vec3 normal = (corner(2) - corner(1)).cross(corner(3) - corner(1)).unit();
        if (!std::isfinite(normal.length()))
            continue;
        mesh.triangles.push_back({first, first + 1, first + 2});
        for (std::uint32_t k = 0; k < 3; ++k) {
            mesh.points.push_back(toXyz(corner(int(k) + 1)));
            mesh.normals.push_back(toXyz(normal));
            const auto [low, high] = std::minmax({nodes(int(k) + 1), nodes(int(k + 1) % 3 + 1)});
            const auto [entry, isNew] =
                unpaired.try_emplace(std::uint64_t(low) << 32 | std::uint64_t(high),
                                     std::array{first + k, first + (k + 1) % 3}, normal);
            if (!isNew && entry->second.second.dot(normal) < foldCosine)
                mesh.edges.push_back(entry->second.first);
            if (!isNew)
                unpaired.erase(entry);
        }
    }
    for (const auto& [nodes, rim] : unpaired)
        mesh.edges.push_back(rim.first);
    std::ranges::sort(mesh.edges);
    if (mesh.triangles.empty())
        throw Error(tr("The mesh has no area."));
    return mesh;
}

} // namespace

Mesh readStlMesh(const QByteArray& bytes) {
    return shaded(trianglesIn(bytes));
}

std::optional<Solid> readFacets(const QByteArray& bytes) {
    if (bytes.size() < facetBytes * mostTrianglesToMerge)
        return {};
    const Handle(Poly_Triangulation) triangles = trianglesIn(bytes);
    const int count = triangles->NbTriangles();
    const std::optional<MeshSkin> skin =
        count > mostTrianglesToMerge ? MeshSkin::of(*triangles) : std::nullopt;
    if (!skin)
        return {};
    Solid solid{.volume = skin->volume(),
                .area = skin->area(),
                .bodies = 1,
                .faces = count,
                .edges = count * 3 / 2,
                .mesh = shaded(triangles)};
    std::tie(solid.min, solid.max) = solid.mesh.bounds();
    return solid;
}

Body readStl(const QByteArray& bytes) {
    const Handle(Poly_Triangulation) triangles = trianglesIn(bytes);
    if (const std::optional<MeshSkin> sound = MeshSkin::of(*triangles))
        if (const std::optional<Body> body = sound->body())
            return *body;

    const BRep_Builder builder;
    TopoDS_Shell skin;
    builder.MakeShell(skin);
    for (const TopoDS_Shape& face : subShapes(BRepBuilderAPI_MakeShapeOnMesh(triangles), TopAbs_FACE))
        builder.Add(skin, face);
    if (!BRep_Tool::IsClosed(skin))
        throw Error(tr("The mesh has open edges, so it does not enclose a solid."));

    // Splits the skin into its connected shells, turns them outward, and makes inner ones voids.
    ShapeFix_Shell shells(skin);
    shells.FixFaceOrientation(skin);
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    for (const TopoDS_Shape& shell : subShapes(shells.Shape(), TopAbs_SHELL))
        builder.Add(solid, shell);
    ShapeFix_Solid solids(solid);
    solids.FixShellMode() = 0;
    solids.Perform();
    const Body body = checked(solids.Shape(), tr("The mesh does not enclose a valid solid."));
    return triangles->NbTriangles() > mostTrianglesToMerge ? body : simplified(body);
}

} // namespace tessera
