#pragma once

#include "shapes/contour.h"

#include <TopTools_IndexedDataMapOfShapeListOfShape.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Pnt2d.hxx>

namespace tessera {

/// Faces that all run along one axis and close on themselves, whatever they end on.
struct WallRing {
    Plane frame; ///< Upright, through the origin and normal to the axis.
    Contour contour;
    std::vector<TopoDS_Face> walls;
    bool hollow = false;
    bool isFreeForm = false; ///< The contour only follows the walls.
};

/// The faces on each edge of a shape.
class Adjacency {
public:
    explicit Adjacency(const TopoDS_Shape& shape);
    /// The face on the other side of an edge, which at a seam is the same one.
    TopoDS_Face across(const TopoDS_Shape& edge, const TopoDS_Face& face) const;

private:
    TopTools_IndexedDataMapOfShapeListOfShape m_faces;
};

/// Walls are judged by their geometry, so a spline in the shape of a cylinder is one. A face may be in
/// rings along several axes.
std::vector<WallRing> wallRings(const TopoDS_Shape& solid, const Adjacency& adjacency);

inline Vec3 vec(const gp_XYZ& v) {
    return {v.X(), v.Y(), v.Z()};
}

/// Points from the start of an edge's curve to its end.
std::array<Vec3, 5> pointsOn(const TopoDS_Edge& edge);
/// Where the middle of an edge lies in the parameters of one of its faces.
gp_Pnt2d middleOn(const TopoDS_Edge& edge, const TopoDS_Face& face);
/// Out of the material.
Vec3 normalAt(const TopoDS_Face& face, const gp_Pnt2d& place);
/// An upright plane through a point, turned over if its normal would not be this one.
Plane planeFacing(Vec3 normal, Vec3 point);

} // namespace tessera
