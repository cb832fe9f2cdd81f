#include "modeller/face_meshes.h"

#include "modeller/wall_rings.h"
#include "shapes/triangulation.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepLib_ToolTriangulatedShape.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <BRep_Tool.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace tessera {
namespace {

std::vector<TopoDS_Edge> edgesOfKind(const TopoDS_Face& face, GeomAbs_CurveType kind) {
    std::vector<TopoDS_Edge> found;
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next())
        if (const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
            !BRep_Tool::Degenerated(edge) && BRepAdaptor_Curve(edge).GetType() == kind)
            found.push_back(edge);
    return found;
}

} // namespace

bool FaceMeshes::isPlain(const TopoDS_Face& face) {
    const GeomAbs_SurfaceType kind = BRepAdaptor_Surface(face, false).GetType();
    return kind == GeomAbs_Plane ||
           (kind == GeomAbs_Cylinder && face.NbChildren() == 1 &&
            TopoDS_Iterator(face).Value().NbChildren() == 4 &&
            edgesOfKind(face, GeomAbs_Circle).size() == 2 && edgesOfKind(face, GeomAbs_Line).size() == 2);
}

bool FaceMeshes::addPlain(const TopoDS_Face& face) {
    const bool isDone =
        BRepAdaptor_Surface(face, false).GetType() == GeomAbs_Plane ? addPlane(face) : addStrip(face);
    m_mesh.faceEnds.push_back(static_cast<std::uint32_t>(m_mesh.triangles.size()));
    return isDone;
}

bool FaceMeshes::addMeshed(const TopoDS_Face& face) {
    TopLoc_Location location;
    const Handle(Poly_Triangulation) triangles = BRep_Tool::Triangulation(face, location);
    if (triangles.IsNull())
        return false;
    BRepLib_ToolTriangulatedShape::ComputeNormals(face, triangles);
    const bool reversed = face.Orientation() == TopAbs_REVERSED;
    const gp_Trsf& placement = location.Transformation();
    const auto index = [first = m_mesh.points.size()](int node) {
        return static_cast<std::uint32_t>(first + node - 1);
    };
    for (int node = 1; node <= triangles->NbNodes(); ++node) {
        m_mesh.points.push_back(toXyz(vec(triangles->Node(node).Transformed(placement).XYZ())));
        m_mesh.normals.push_back(
            toXyz(vec(triangles->Normal(node).Transformed(placement).XYZ()) * (reversed ? -1 : 1)));
    }
    for (int i = 1; i <= triangles->NbTriangles(); ++i) {
        const Poly_Triangle& corners = triangles->Triangle(i);
        m_mesh.triangles.push_back(
            {index(corners(1)), index(corners(reversed ? 3 : 2)), index(corners(reversed ? 2 : 3))});
    }
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
        const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
        if (BRep_Tool::Degenerated(edge) || BRep_Tool::IsClosed(edge, face) || !m_drawn.Add(edge))
            continue;
        const Handle(Poly_PolygonOnTriangulation) line =
            BRep_Tool::PolygonOnTriangulation(edge, triangles, location);
        for (int i = 1; !line.IsNull() && i < line->NbNodes(); ++i)
            m_mesh.edges.push_back({index(line->Node(i)), index(line->Node(i + 1))});
    }
    m_mesh.faceEnds.push_back(static_cast<std::uint32_t>(m_mesh.triangles.size()));
    return true;
}

std::vector<Vec3> FaceMeshes::pointsAlong(const TopoDS_Edge& edge) const {
    Handle(Poly_PolygonOnTriangulation) line;
    Handle(Poly_Triangulation) triangles;
    TopLoc_Location location;
    BRep_Tool::PolygonOnTriangulation(edge, line, triangles, location);
    std::vector<Vec3> points;
    for (int i = 1; !line.IsNull() && i <= line->NbNodes(); ++i)
        points.push_back(vec(triangles->Node(line->Node(i)).Transformed(location).XYZ()));
    if (line.IsNull() && !BRep_Tool::Degenerated(edge)) {
        const BRepAdaptor_Curve curve(edge);
        const bool isArc = curve.GetType() == GeomAbs_Circle;
        if (!isArc && curve.GetType() != GeomAbs_Line)
            return {};
        const double span = curve.LastParameter() - curve.FirstParameter();
        const double step =
            isArc ? std::min(m_angle / 2,
                             2 * std::acos(std::max(0.0, 1 - m_deflection / 2 / curve.Circle().Radius())))
                  : span;
        const int steps = std::max(isArc ? 2 : 1, static_cast<int>(std::ceil(span / step)));
        points.push_back(vec(BRep_Tool::Pnt(TopExp::FirstVertex(edge)).XYZ()));
        for (int i = 1; i < steps; ++i)
            points.push_back(vec(curve.Value(curve.FirstParameter() + span * i / steps).XYZ()));
        points.push_back(vec(BRep_Tool::Pnt(TopExp::LastVertex(edge)).XYZ()));
    }
    if (edge.Orientation() == TopAbs_REVERSED)
        std::ranges::reverse(points);
    return points;
}

std::uint32_t FaceMeshes::addEdge(const TopoDS_Edge& edge, const std::vector<Vec3>& points) {
    const auto first = static_cast<std::uint32_t>(m_mesh.points.size());
    std::ranges::transform(points, std::back_inserter(m_mesh.points), toXyz);
    for (std::uint32_t i = m_drawn.Add(edge) ? first + 1 : std::uint32_t(-1); i < m_mesh.points.size(); ++i)
        m_mesh.edges.push_back({i - 1, i});
    return first;
}

bool FaceMeshes::addPlane(const TopoDS_Face& face) {
    const Plane plane = planeFacing(normalAt(face, {}), {});
    std::vector<std::vector<Vec2>> polygons;
    std::vector<std::uint32_t> corners;
    for (TopExp_Explorer wires(face, TopAbs_WIRE); wires.More(); wires.Next()) {
        std::vector<Vec2>& polygon = polygons.emplace_back();
        int missing = wires.Current().NbChildren();
        for (BRepTools_WireExplorer edges(TopoDS::Wire(wires.Current())); edges.More(); edges.Next()) {
            const std::vector<Vec3> points = pointsAlong(edges.Current());
            const std::uint32_t first = addEdge(edges.Current(), points);
            missing -= int(!points.empty());
            for (std::uint32_t i = 0; i + 1 < points.size(); ++i) {
                corners.push_back(first + i);
                polygon.push_back(plane.toSketch(points[i]));
            }
        }
        if (missing != 0)
            return false;
    }
    m_mesh.normals.resize(m_mesh.points.size(), toXyz(plane.normal));
    const std::optional<Triangles> triangles = triangulated(polygons);
    for (const auto& [a, b, c] : triangles.value_or(Triangles()))
        m_mesh.triangles.push_back({corners[a], corners[b], corners[c]});
    return triangles.has_value();
}

bool FaceMeshes::addStrip(const TopoDS_Face& face) {
    const gp_Ax3 frame = BRepAdaptor_Surface(face, false).Cylinder().Position();
    const Vec3 axis = vec(frame.Direction().XYZ());
    const double outward = frame.Direct() == (face.Orientation() == TopAbs_REVERSED) ? -1 : 1;
    std::array<std::uint32_t, 2> firsts{};
    std::array<std::uint32_t, 2> steps{};
    for (size_t i = 0; const TopoDS_Edge& arc : edgesOfKind(face, GeomAbs_Circle)) {
        const std::vector<Vec3> points = pointsAlong(arc);
        firsts[i] = addEdge(arc, points);
        steps[i++] = static_cast<std::uint32_t>(points.size() - 1);
        for (const Vec3 point : points)
            m_mesh.normals.push_back(
                toXyz(axis.cross(point - vec(frame.Location().XYZ())).cross(axis).unit() * outward));
    }
    for (const TopoDS_Edge& line : edgesOfKind(face, GeomAbs_Line)) {
        if (pointsAlong(line).size() != 2)
            return false;
        if (!BRep_Tool::IsClosed(line, face) && !m_drawn.Contains(line)) {
            addEdge(line, pointsAlong(line));
            m_mesh.normals.resize(m_mesh.points.size(), m_mesh.normals.back());
        }
    }
    // The second arc runs back along the first.
    for (std::uint32_t along = 0, back = 0; along < steps[0] || back < steps[1];) {
        const std::uint32_t near = firsts[0] + along;
        const std::uint32_t far = firsts[1] + steps[1] - back;
        const bool isNear = (2 * along + 1) * steps[1] <= (2 * back + 1) * steps[0];
        m_mesh.triangles.push_back({near, isNear ? near + 1 : far - 1, far});
        ++(isNear ? along : back);
    }
    return true;
}

} // namespace tessera
