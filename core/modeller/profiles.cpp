#include "modeller/profiles.h"

#include "part/loops.h"
#include "support/error.h"
#include "support/numbers.h"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRep_Builder.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Vertex.hxx>
#include <gp_Circ.hxx>
#include <gp_Elips.hxx>
#include <gp_Pln.hxx>

namespace tessera {
namespace {

constexpr double samePoint = 1e-6;

gp_Pnt world(const Plane& plane, const Point& point) {
    return xyz(plane.toWorld(point.value()));
}

TopoDS_Edge closedEdge(const Plane& plane, const Curve& curve) {
    if (const auto* circle = std::get_if<Circle>(&curve.shape))
        return BRepBuilderAPI_MakeEdge(gp_Circ(frameAt(plane, circle->centre.value()),
                                               positive(circle->radius, tr("A circle's radius"))));
    const auto& ellipse = std::get<Ellipse>(curve.shape);
    const double x = positive(ellipse.radiusX, tr("An ellipse's radius"));
    const double y = positive(ellipse.radiusY, tr("An ellipse's radius"));
    gp_Ax2 frame = frameAt(plane, ellipse.centre.value());
    frame.Rotate(frame.Axis(), radians(ellipse.angle.value() + (x < y ? 90 : 0)));
    return BRepBuilderAPI_MakeEdge(gp_Elips(frame, std::max(x, y), std::min(x, y)));
}

TopoDS_Wire chainWire(const Plane& plane, const std::vector<Curve>& curves, bool closed) {
    std::vector<TopoDS_Vertex> vertices;
    for (size_t i = 0; i < curves.size(); ++i) {
        const Vec2 start = startOf(curves[i]).value();
        const Vec2 pen = endOf(curves[(i + curves.size() - 1) % curves.size()]).value();
        if ((i > 0 || closed) && (start - pen).length() > samePoint)
            throw Error(tr("The sketch has a gap at (%1, %2).").arg(shortNumber(pen.x), shortNumber(pen.y)));
        vertices.push_back(BRepBuilderAPI_MakeVertex(world(plane, startOf(curves[i]))));
    }
    vertices.push_back(closed ? vertices.front()
                              : BRepBuilderAPI_MakeVertex(world(plane, endOf(curves.back()))));

    const BRep_Builder builder;
    TopoDS_Wire wire;
    builder.MakeWire(wire);
    for (size_t i = 0; i < curves.size(); ++i) {
        const Vec2 start = startOf(curves[i]).value();
        if ((endOf(curves[i]).value() - start).length() < samePoint)
            throw Error(
                tr("The curve at (%1, %2) has no length.").arg(shortNumber(start.x), shortNumber(start.y)));
        const auto* arc = std::get_if<Arc>(&curves[i].shape);
        if (arc && centreOf(*arc)) {
            const Handle(Geom_TrimmedCurve) bend =
                GC_MakeArcOfCircle(world(plane, arc->start), world(plane, arc->mid), world(plane, arc->end));
            builder.Add(wire, BRepBuilderAPI_MakeEdge(bend, vertices[i], vertices[i + 1],
                                                      bend->FirstParameter(), bend->LastParameter()));
        } else {
            builder.Add(wire, BRepBuilderAPI_MakeEdge(vertices[i], vertices[i + 1]));
        }
    }
    wire.Closed(closed);
    return wire;
}

} // namespace

gp_Ax2 frameAt(const Plane& plane, Vec2 point) {
    return {xyz(plane.toWorld(point)), xyz(plane.normal), xyz(plane.xAxis)};
}

double positive(const Dim& dim, const QString& what) {
    if (!(dim.value() > samePoint) || !std::isfinite(dim.value()))
        throw Error(tr("%1 must be above zero, not %2.").arg(what, shortNumber(dim.value())));
    return dim.value();
}

TopoDS_Wire pathWire(const Plane& plane, const std::vector<Curve>& curves) {
    if (curves.empty() || std::ranges::any_of(curves, isClosed))
        throw Error(tr("A path is made of lines and arcs."));
    return chainWire(plane, curves, false);
}

TopoDS_Wire loopWire(const Plane& plane, const Loop& loop) {
    if (loop.curves.size() == 1 && isClosed(loop.curves.front()))
        return BRepBuilderAPI_MakeWire(closedEdge(plane, loop.curves.front()));
    if (loop.curves.size() < 2 || std::ranges::any_of(loop.curves, isClosed))
        throw Error(tr("A loop is one circle or ellipse, or a chain of lines and arcs."));
    std::vector<Curve> curves = loop.curves;
    if (isClockwise(outlineOf(loop))) {
        std::ranges::reverse(curves);
        std::ranges::transform(curves, curves.begin(), reversed);
    }
    return chainWire(plane, curves, true);
}

TopoDS_Face planarFace(const Plane& plane, const Face& face) {
    if (face.loops.empty())
        throw Error(tr("A face of its sketch has no loop."));
    BRepBuilderAPI_MakeFace maker(gp_Pln(frameAt(plane, {})), loopWire(plane, face.loops.front()), false);
    for (size_t i = 1; i < face.loops.size(); ++i)
        maker.Add(TopoDS::Wire(loopWire(plane, face.loops[i]).Reversed()));
    return maker.Face();
}

} // namespace tessera
