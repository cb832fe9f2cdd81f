#include "modeller/flat_curves.h"

#include "modeller/measure.h"
#include "modeller/wall_rings.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepTools.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <BRep_Tool.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>

namespace tessera {
namespace {

constexpr int mostHalvings = 12;
constexpr int samples = 12;

void follow(const std::function<Vec2(double)>& at, double begin, double end, double tolerance, int halvings,
            std::vector<Side>& sides) {
    const auto fits = [&](const Side& side) {
        return std::ranges::all_of(std::views::iota(1, samples), [&](int i) {
            const Vec2 point = at(std::lerp(begin, end, double(i) / samples));
            return (side.nearest(point) - point).length() <= tolerance;
        });
    };
    const double middle = (begin + end) / 2;
    const Side line{at(begin), at(end)};
    const Side arc = Side::through(line.from, at(middle), line.to);
    const bool hasLength = line.length() > tolerance * 1e-3;
    if (!hasLength && (at(middle) - line.from).length() <= tolerance && halvings > 1)
        return;
    // An arc comes first, so that a short one stays an arc.
    if (hasLength && std::abs(arc.sweep) > 1e-3 && std::abs(arc.sweep) < radians(181) && fits(arc))
        return sides.push_back(arc);
    if (halvings == mostHalvings || (hasLength && fits(line)))
        return sides.push_back(line);
    follow(at, begin, middle, tolerance, halvings + 1, sides);
    follow(at, middle, end, tolerance, halvings + 1, sides);
}

} // namespace

std::vector<Side> sidesOf(const TopoDS_Edge& edge, const Plane& plane, double tolerance) {
    std::vector<Side> sides;
    if (BRep_Tool::Degenerated(edge))
        return sides;
    const BRepAdaptor_Curve curve(edge);
    const bool isReversed = edge.Orientation() == TopAbs_REVERSED;
    follow([&](double at) { return plane.toSketch(vec(curve.Value(at).XYZ())); },
           isReversed ? curve.LastParameter() : curve.FirstParameter(),
           isReversed ? curve.FirstParameter() : curve.LastParameter(), tolerance, 0, sides);
    return sides;
}

std::vector<Contour> contoursOf(const TopoDS_Face& face, const Plane& plane) {
    std::vector<TopoDS_Shape> wires = subShapes(face, TopAbs_WIRE);
    std::ranges::stable_partition(wires, [outline = BRepTools::OuterWire(face)](const TopoDS_Shape& wire) {
        return wire.IsSame(outline);
    });
    std::vector<Contour> contours;
    for (const TopoDS_Shape& wire : wires) {
        const double tolerance = 1e-5 * extentOf(wire);
        std::vector<Side> sides;
        for (BRepTools_WireExplorer edges(TopoDS::Wire(wire), face); edges.More(); edges.Next())
            std::ranges::copy(sidesOf(edges.Current(), plane, tolerance), std::back_inserter(sides));
        contours.push_back(Contour::of(sides));
    }
    return contours;
}

} // namespace tessera
