#include "modeller/measure.h"

#include "support/error.h"

#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <BRep_Builder.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS_Compound.hxx>

namespace tessera {

double volumeOf(const TopoDS_Shape& shape) {
    GProp_GProps properties;
    BRepGProp::VolumeProperties(shape, properties);
    return properties.Mass();
}

Box3 boxOf(const TopoDS_Shape& shape) {
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    Box3 corners;
    if (!box.IsVoid())
        box.Get(corners.min.x, corners.min.y, corners.min.z, corners.max.x, corners.max.y, corners.max.z);
    return corners;
}

double extentOf(const TopoDS_Shape& shape) {
    return boxOf(shape).size().length();
}

std::vector<TopoDS_Shape> subShapes(const TopoDS_Shape& shape, TopAbs_ShapeEnum kind) {
    TopTools_IndexedMapOfShape found;
    TopExp::MapShapes(shape, kind, found);
    std::vector<TopoDS_Shape> shapes(found.Extent());
    for (int i = 0; i < found.Extent(); ++i)
        shapes[i] = found(i + 1);
    return shapes;
}

TopoDS_Shape compoundOf(const std::vector<TopoDS_Shape>& shapes) {
    if (shapes.size() == 1)
        return shapes.front();
    TopoDS_Compound compound;
    const BRep_Builder builder;
    builder.MakeCompound(compound);
    for (const TopoDS_Shape& shape : shapes)
        builder.Add(compound, shape);
    return compound;
}

Body checked(const TopoDS_Shape& shape, const QString& complaint) {
    if (!isValid(shape) || subShapes(shape, TopAbs_SOLID).empty())
        throw Error(complaint);
    const double volume = volumeOf(shape);
    if (!std::isfinite(volume) || volume <= 1e-15 * std::pow(extentOf(shape), 3))
        throw Error(complaint);
    return {shape, volume};
}

Solid measure(const Body& body) {
    GProp_GProps surface;
    BRepGProp::SurfaceProperties(body.shape, surface);
    Bnd_Box box;
    BRepBndLib::AddOptimal(body.shape, box, false, false);
    const gp_Pnt min = box.CornerMin();
    const gp_Pnt max = box.CornerMax();
    return {.volume = body.volume,
            .area = surface.Mass(),
            .min = {min.X(), min.Y(), min.Z()},
            .max = {max.X(), max.Y(), max.Z()},
            .bodies = static_cast<int>(subShapes(body.shape, TopAbs_SOLID).size()),
            .faces = static_cast<int>(subShapes(body.shape, TopAbs_FACE).size()),
            .edges = static_cast<int>(subShapes(body.shape, TopAbs_EDGE).size()),
            .voids = static_cast<int>(subShapes(body.shape, TopAbs_SHELL).size() -
                                      subShapes(body.shape, TopAbs_SOLID).size())};
}

} // namespace tessera
