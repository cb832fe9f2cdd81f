#include "modeller/gauging.h"

#include "kernel/queries.h"
#include "modeller/measure.h"
#include "modeller/probe.h"
#include "modeller/wall_rings.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <ShapeAnalysis_CanonicalRecognition.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <gp_Circ.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Lin.hxx>
#include <gp_Pln.hxx>
#include <gp_Sphere.hxx>

namespace tessera {
namespace {

constexpr int outlinePieces = 64;
constexpr double parallelSine = 1e-7;

/// What distances and angles are taken from: a point, a line or a plane.
struct Datum {
    enum Kind { Point, Line, Plane };
    Kind kind = Point;
    Vec3 point;
    Vec3 direction; ///< Along a line, or out of the material behind a plane.

    Vec3 footOf(Vec3 other) const {
        const Vec3 along = direction * (other - point).dot(direction);
        return kind == Plane ? other - along : point + along;
    }
};

struct Found {
    TopoDS_Shape shape;
    Element element;
    std::optional<Datum> datum;
    std::vector<Vec3> outline;
};

/// Shapes are judged by their geometry, since some programs write circles and cylinders as splines.
template <class Form>
std::optional<Form> formOf(const TopoDS_Shape& shape,
                           bool (ShapeAnalysis_CanonicalRecognition::*is)(double, Form&)) {
    // It moves the geometry of a placed shape, which other shapes may share, so it gets a copy.
    ShapeAnalysis_CanonicalRecognition recognition(BRepBuilderAPI_Copy(shape).Shape());
    Form form;
    return (recognition.*is)(1e-5 * extentOf(shape), form) ? std::optional(form) : std::nullopt;
}

void describeEdge(Found& found) {
    GProp_GProps properties;
    BRepGProp::LinearProperties(found.shape, properties);
    found.element = {.kind = Element::Edge, .size = properties.Mass()};
    const BRepAdaptor_Curve curve(TopoDS::Edge(found.shape));
    for (int i = 0; i <= outlinePieces; ++i)
        found.outline.push_back(vec(
            curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), double(i) / outlinePieces))
                .XYZ()));
    if (formOf(found.shape, &ShapeAnalysis_CanonicalRecognition::IsLine)) {
        found.datum = {Datum::Line, found.outline.front(),
                       (found.outline.back() - found.outline.front()).unit()};
    } else if (const auto circle = formOf(found.shape, &ShapeAnalysis_CanonicalRecognition::IsCircle)) {
        found.element.diameter = 2 * circle->Radius();
        found.element.point = vec(circle->Location().XYZ());
    }
}

void describeFace(Found& found, const TopoDS_Shape& solid) {
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(found.shape, properties);
    found.element = {.kind = Element::Face, .face = 0, .size = properties.Mass()};
    for (TopExp_Explorer faces(solid, TopAbs_FACE); !faces.Current().IsSame(found.shape); faces.Next())
        ++found.element.face;
    if (const auto plane = formOf(found.shape, &ShapeAnalysis_CanonicalRecognition::IsPlane)) {
        const BRepAdaptor_Surface surface(TopoDS::Face(found.shape));
        found.datum = {
            Datum::Plane, vec(plane->Location().XYZ()),
            normalAt(surface.Face(), {(surface.FirstUParameter() + surface.LastUParameter()) / 2,
                                      (surface.FirstVParameter() + surface.LastVParameter()) / 2})};
    } else if (const auto cylinder = formOf(found.shape, &ShapeAnalysis_CanonicalRecognition::IsCylinder)) {
        found.element.diameter = 2 * cylinder->Radius();
        found.datum = {Datum::Line, vec(cylinder->Location().XYZ()), vec(cylinder->Axis().Direction().XYZ())};
    } else if (const auto sphere = formOf(found.shape, &ShapeAnalysis_CanonicalRecognition::IsSphere)) {
        found.element.diameter = 2 * sphere->Radius();
        found.element.point = vec(sphere->Location().XYZ());
    }
}

Found find(const TopoDS_Shape& solid, const Probe& probe) {
    // Seams and their ends are not drawn, so they are never meant.
    std::vector<TopoDS_Shape> edges;
    std::vector<TopoDS_Shape> openEdges;
    for (const TopoDS_Shape& face : subShapes(solid, TopAbs_FACE))
        for (const TopoDS_Shape& edge : subShapes(face, TopAbs_EDGE))
            if (!BRep_Tool::IsClosed(TopoDS::Edge(edge), TopoDS::Face(face))) {
                edges.push_back(edge);
                if (!BRep_Tool::IsClosed(edge))
                    openEdges.push_back(edge);
            }

    Found found{nearestTo(compoundOf(openEdges), TopAbs_VERTEX, probe.point, probe.reach)};
    if (!found.shape.IsNull()) {
        found.element = {.kind = Element::Corner,
                         .point = vec(BRep_Tool::Pnt(TopoDS::Vertex(found.shape)).XYZ())};
    } else if (found.shape = nearestTo(compoundOf(edges), TopAbs_EDGE, probe.point, probe.reach);
               !found.shape.IsNull()) {
        describeEdge(found);
    } else {
        found.shape = nearestTo(solid, TopAbs_FACE, probe.point);
        describeFace(found, solid);
    }
    if (found.element.point)
        found.datum = {Datum::Point, *found.element.point};
    else if (found.datum)
        found.datum->point = found.datum->footOf(probe.point);
    return found;
}

Spacing spacingOf(const Found& one, const Found& other) {
    const BRepExtrema_DistShapeShape distance(one.shape, other.shape);
    if (!distance.IsDone())
        throw Error(tr("The distance could not be measured."));
    Spacing spacing{{vec(distance.PointOnShape1(1).XYZ()), vec(distance.PointOnShape2(1).XYZ())}};
    if (!one.datum || !other.datum)
        return spacing;

    const auto [low, high] =
        std::minmax(*one.datum, *other.datum, [](const Datum& a, const Datum& b) { return a.kind < b.kind; });
    bool isParallel = true;
    if (low.kind != Datum::Point) {
        const double sine = low.direction.cross(high.direction).length();
        const double cosine = low.direction.dot(high.direction);
        isParallel = (low.kind == high.kind ? sine : std::abs(cosine)) < parallelSine;
        const double acute = degrees(std::atan2(sine, std::abs(cosine)));
        spacing.angle = isParallel                 ? 0
                        : low.kind == Datum::Plane ? degrees(std::atan2(sine, -cosine))
                        : low.kind == high.kind    ? acute
                                                   : 90 - acute;
        // Edges that meet span the angle of their corner.
        const auto ray = [&](const Found& edge) {
            return (edge.outline.front() + edge.outline.back()) * 0.5 - spacing.nearest[0];
        };
        if (!one.outline.empty() && !other.outline.empty() && distance.Value() < 1e-6 && !isParallel)
            spacing.angle = ray(one).dot(ray(other)) < 0 ? 180 - acute : acute;
    }
    if (isParallel)
        spacing.square = {low.point, high.footOf(low.point)};
    return spacing;
}

} // namespace

Json gauge(const TopoDS_Shape& shape, const Json& query) {
    std::vector<Probe> probes;
    unpack(query, probes);
    std::vector<Found> found;
    std::vector<Element> elements;
    Json outlines = Json::array();
    for (const Probe& probe : probes) {
        found.push_back(find(shape, probe));
        elements.push_back(found.back().element);
        outlines.push_back(pack(found.back().outline));
    }
    std::vector<Spacing> spacings;
    if (found.size() == 2 && !found[0].shape.IsSame(found[1].shape))
        spacings.push_back(spacingOf(found[0], found[1]));
    return {{"elements", pack(elements)}, {"outlines", outlines}, {"spacing", pack(spacings)}};
}

} // namespace tessera
