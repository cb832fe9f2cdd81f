#include "modeller/probe.h"

#include "modeller/flat_curves.h"
#include "modeller/measure.h"
#include "modeller/profiles.h"
#include "modeller/wall_rings.h"
#include "support/error.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <Bnd_Box.hxx>
#include <IntCurvesFace_ShapeIntersector.hxx>
#include <TopoDS.hxx>
#include <gp_Lin.hxx>

namespace tessera {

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

TopoDS_Shape nearestTo(const TopoDS_Shape& shape, TopAbs_ShapeEnum kind, Vec3 point, double reach) {
    const TopoDS_Vertex vertex = BRepBuilderAPI_MakeVertex(gp_Pnt(xyz(point)));
    std::multimap<double, TopoDS_Shape> byBox;
    for (const TopoDS_Shape& candidate : subShapes(shape, kind)) {
        Bnd_Box box;
        BRepBndLib::Add(candidate, box, false);
        if (!box.IsVoid())
            byBox.emplace(box.Distance(Bnd_Box(xyz(point), xyz(point))), candidate);
    }
    TopoDS_Shape nearest;
    for (const auto& [atLeast, candidate] : byBox) {
        if (atLeast >= reach)
            break;
        if (const BRepExtrema_DistShapeShape distance(vertex, candidate);
            distance.IsDone() && distance.Value() < reach)
            std::tie(reach, nearest) = std::pair(distance.Value(), candidate);
    }
    return nearest;
}

FoundFace faceNear(const TopoDS_Shape& shape, Vec3 point) {
    const TopoDS_Face nearest = TopoDS::Face(nearestTo(shape, TopAbs_FACE, point));
    if (nearest.IsNull() || BRepAdaptor_Surface(nearest).GetType() != GeomAbs_Plane)
        throw Error(tr("A new feature needs a flat face, and this one is curved."));
    const Vec3 foot = vec(BRepExtrema_DistShapeShape(BRepBuilderAPI_MakeVertex(gp_Pnt(xyz(point))), nearest)
                              .PointOnShape2(1)
                              .XYZ());

    FoundFace found{planeFacing(normalAt(nearest, {}), foot)};
    for (const Contour& contour : contoursOf(nearest, found.plane))
        found.loops.push_back(contour.toLoop());
    for (const double distance : surfacesAlong(shape, foot, found.plane.normal * -1))
        if (found.thickness == 0 && distance > 1e-6 * extentOf(shape))
            found.thickness = distance;
    return found;
}

} // namespace tessera
