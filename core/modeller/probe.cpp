#include "modeller/probe.h"

#include "modeller/measure.h"
#include "modeller/profiles.h"
#include "modeller/wall_rings.h"
#include "support/error.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepTools.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <IntCurvesFace_ShapeIntersector.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>
#include <gp_Lin.hxx>

namespace tessera {
namespace {

/// Exact for lines and arcs. Other curves are followed closely.
Loop loopOf(const TopoDS_Wire& wire, const TopoDS_Face& face, const Plane& plane) {
    std::vector<Side> sides;
    for (BRepTools_WireExplorer edges(wire, face); edges.More(); edges.Next()) {
        const BRepAdaptor_Curve curve(edges.Current());
        const bool isReversed = edges.Current().Orientation() == TopAbs_REVERSED;
        const int pieces = curve.GetType() == GeomAbs_Line ? 1 : curve.GetType() == GeomAbs_Circle ? 2 : 12;
        const auto at = [&](double piece) {
            const double share = isReversed ? 1 - piece / pieces : piece / pieces;
            return plane.toSketch(
                vec(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), share)).XYZ()));
        };
        for (int i = 0; i < pieces; ++i)
            sides.push_back(Side::through(at(i), at(i + 0.5), at(i + 1)));
    }
    return Contour::of(sides).toLoop();
}

} // namespace

std::vector<double> surfacesAlong(const TopoDS_Shape& shape, Vec3 from, Vec3 direction) {
    IntCurvesFace_ShapeIntersector ray;
    ray.Load(shape, 1e-7);
    ray.Perform(gp_Lin(xyz(from), xyz(direction)), 0, RealLast());
    std::vector<double> distances;
    for (int i = 1; i <= ray.NbPnt(); ++i)
        distances.push_back(ray.WParameter(i));
    std::ranges::sort(distances);
    return distances;
}

FoundFace faceNear(const TopoDS_Shape& shape, Vec3 point) {
    TopoDS_Face nearest;
    Vec3 foot;
    double least = Box2::far;
    const TopoDS_Vertex vertex = BRepBuilderAPI_MakeVertex(gp_Pnt(xyz(point)));
    for (const TopoDS_Shape& face : subShapes(shape, TopAbs_FACE)) {
        const BRepExtrema_DistShapeShape distance(vertex, face);
        if (distance.IsDone() && distance.Value() < least) {
            least = distance.Value();
            nearest = TopoDS::Face(face);
            foot = vec(distance.PointOnShape2(1).XYZ());
        }
    }
    if (nearest.IsNull() || BRepAdaptor_Surface(nearest).GetType() != GeomAbs_Plane)
        throw Error(tr("A new feature needs a flat face, and this one is curved."));
    FoundFace found{planeFacing(normalAt(nearest, {}), foot)};
    const TopoDS_Wire outline = BRepTools::OuterWire(nearest);
    found.loops.push_back(loopOf(outline, nearest, found.plane));
    for (const TopoDS_Shape& wire : subShapes(nearest, TopAbs_WIRE))
        if (!wire.IsSame(outline))
            found.loops.push_back(loopOf(TopoDS::Wire(wire), nearest, found.plane));
    for (const double distance : surfacesAlong(shape, foot, found.plane.normal * -1))
        if (found.thickness == 0 && distance > 1e-6 * extentOf(shape))
            found.thickness = distance;
    return found;
}

} // namespace tessera
