#include "modeller/finishing.h"

#include "modeller/profiles.h"
#include "support/error.h"
#include "support/numbers.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepFilletAPI_MakeChamfer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepGProp.hxx>
#include <BRepOffsetAPI_MakeThickSolid.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <ShapeAnalysis_Curve.hxx>
#include <TopExp.hxx>
#include <TopoDS.hxx>

namespace tessera {
namespace {

gp_Dir directionOf(const Selector& selector) {
    const gp_Dir axis = selector.axis == Selector::X   ? gp::DX()
                        : selector.axis == Selector::Y ? gp::DY()
                                                       : gp::DZ();
    return selector.kind == Selector::Lowest ? axis.Reversed() : axis;
}

/// The faces whose centres lie farthest in the selector's direction.
std::vector<TopoDS_Shape> outermostFaces(const TopoDS_Shape& shape, const Selector& selector) {
    std::vector<std::pair<double, TopoDS_Shape>> heights;
    double top = -Box2::far;
    for (const TopoDS_Shape& face : subShapes(shape, TopAbs_FACE)) {
        GProp_GProps properties;
        BRepGProp::SurfaceProperties(face, properties);
        heights.emplace_back(properties.CentreOfMass().XYZ().Dot(directionOf(selector).XYZ()), face);
        top = std::max(top, heights.back().first);
    }
    std::vector<TopoDS_Shape> faces;
    for (const auto& [height, face] : heights)
        if (height > top - 1e-4)
            faces.push_back(face);
    return faces;
}

bool passesThrough(const BRepAdaptor_Curve& curve, Vec3 point) {
    constexpr double gap = 1e-5;
    gp_Pnt nearest;
    double parameter = 0;
    // The projection may lie on the curve beyond the edge's ends.
    return ShapeAnalysis_Curve().Project(curve, gp_Pnt(xyz(point)), gap, nearest, parameter, false) < gap &&
           parameter > curve.FirstParameter() - gap && parameter < curve.LastParameter() + gap;
}

/// Seams, and edges between tangent faces, have no corner to work on.
std::vector<TopoDS_Edge> sharpEdges(const TopoDS_Shape& shape, const Selector& selector) {
    TopTools_IndexedDataMapOfShapeListOfShape neighbours;
    TopExp::MapShapesAndUniqueAncestors(shape, TopAbs_EDGE, TopAbs_FACE, neighbours);
    const bool onFace = selector.kind == Selector::Highest || selector.kind == Selector::Lowest;
    std::vector<TopoDS_Edge> edges;
    for (const TopoDS_Shape& candidate :
         subShapes(onFace ? compoundOf(outermostFaces(shape, selector)) : shape, TopAbs_EDGE)) {
        const TopoDS_Edge& edge = TopoDS::Edge(candidate);
        const TopTools_ListOfShape& faces = neighbours.FindFromKey(edge);
        if (faces.Size() != 2 || BRep_Tool::Continuity(edge, TopoDS::Face(faces.First()),
                                                       TopoDS::Face(faces.Last())) != GeomAbs_C0)
            continue;
        const BRepAdaptor_Curve curve(edge);
        if (selector.kind == Selector::Through &&
            std::ranges::none_of(selector.points, [&, box = boxOf(edge)](const Point3& point) {
                return box.holds(point.value(), 1e-3) && passesThrough(curve, point.value());
            }))
            continue;
        if (selector.kind != Selector::Along ||
            (curve.GetType() == GeomAbs_Line &&
             curve.Line().Direction().IsParallel(directionOf(selector), 1e-4)))
            edges.push_back(edge);
    }
    if (edges.empty())
        throw Error(tr("The solid has no such edges."));
    return edges;
}

template <class Maker>
Body breakEdges(const Body& body, const Selector& selector, double size) {
    const TopoDS_Shape shape = BRepBuilderAPI_Copy(body.shape);
    Maker maker(shape);
    for (const TopoDS_Edge& edge : sharpEdges(shape, selector))
        maker.Add(size, edge);
    maker.Build();
    return checked(maker.IsDone() ? maker.Shape() : TopoDS_Shape(),
                   tr("%1 mm does not fit on these edges.").arg(shortNumber(size)));
}

} // namespace

Body finish(const Body& body, const Fillet& fillet) {
    return breakEdges<BRepFilletAPI_MakeFillet>(body, fillet.edges,
                                                positive(fillet.radius, tr("The radius")));
}

Body finish(const Body& body, const Chamfer& chamfer) {
    return breakEdges<BRepFilletAPI_MakeChamfer>(body, chamfer.edges,
                                                 positive(chamfer.distance, tr("The chamfer")));
}

Body finish(const Body& body, const Shell& shell) {
    const double wall = positive(shell.thickness, tr("The wall"));
    const TopoDS_Shape shape = BRepBuilderAPI_Copy(body.shape);
    TopTools_ListOfShape opening;
    for (const TopoDS_Shape& face : outermostFaces(shape, shell.opening))
        opening.Append(face);
    BRepOffsetAPI_MakeThickSolid maker;
    maker.MakeThickSolidByJoin(shape, opening, -wall, 1e-4, BRepOffset_Skin, true, false, GeomAbs_Arc);
    const QString complaint = tr("A wall of %1 mm does not fit in this solid.").arg(shortNumber(wall));
    const Body hollow = checked(maker.IsDone() ? maker.Shape() : TopoDS_Shape(), complaint);
    if (hollow.volume > body.volume * (1 - 1e-9))
        throw Error(complaint);
    return hollow;
}

} // namespace tessera
