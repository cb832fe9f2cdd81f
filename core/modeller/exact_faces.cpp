#include "modeller/exact_faces.h"

#include "modeller/measure.h"
#include "modeller/wall_rings.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace tessera {
namespace {

ExactFace surfaceOf(const TopoDS_Face& face) {
    const BRepAdaptor_Surface adaptor(face);
    const bool isReversed = face.Orientation() == TopAbs_REVERSED;
    ExactFace surface{.turn = adaptor.LastUParameter() - adaptor.FirstUParameter()};
    const auto about = [&](ExactFace::Kind kind, const gp_Ax3& frame, double radius, double spread = 0) {
        surface.kind = kind;
        surface.hollow = isReversed == frame.Direct();
        surface.origin = vec(frame.Location().XYZ());
        surface.direction = vec(frame.Direction().XYZ());
        surface.radius = radius;
        surface.spread = spread;
    };
    switch (adaptor.GetType()) {
    case GeomAbs_Cylinder:
        about(ExactFace::Cylinder, adaptor.Cylinder().Position(), adaptor.Cylinder().Radius());
        break;
    case GeomAbs_Cone:
        about(ExactFace::Cone, adaptor.Cone().Position(), adaptor.Cone().RefRadius(),
              adaptor.Cone().SemiAngle());
        break;
    case GeomAbs_Sphere:
        about(ExactFace::Sphere, adaptor.Sphere().Position(), adaptor.Sphere().Radius());
        break;
    case GeomAbs_Torus:
        about(ExactFace::Torus, adaptor.Torus().Position(), adaptor.Torus().MinorRadius(),
              adaptor.Torus().MajorRadius());
        break;
    default:
        // The sides of a loft are splines even where they are flat.
        if (GeomLib_IsPlanarSurface(BRep_Tool::Surface(face)).IsPlanar()) {
            gp_Pnt point;
            gp_Vec alongU;
            gp_Vec alongV;
            adaptor.D1((adaptor.FirstUParameter() + adaptor.LastUParameter()) / 2,
                       (adaptor.FirstVParameter() + adaptor.LastVParameter()) / 2, point, alongU, alongV);
            surface.kind = ExactFace::Flat;
            surface.origin = vec(point.XYZ());
            surface.direction = vec(alongU.Crossed(alongV).XYZ()).unit() * (isReversed ? -1 : 1);
        }
    }
    surface.box = boxOf(face);
    return surface;
}

} // namespace

std::vector<ExactFace> exactFacesOf(const TopoDS_Shape& shape) {
    std::vector<ExactFace> exactFaces;
    for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next())
        exactFaces.push_back(surfaceOf(TopoDS::Face(faces.Current())));
    return exactFaces;
}

} // namespace tessera
