#include "modeller/tools.h"

#include "modeller/booleans.h"
#include "modeller/inlay.h"
#include "modeller/profiles.h"
#include "modeller/wall_rings.h"
#include "shapes/occupancy.h"
#include "support/error.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepOffsetAPI_MakePipeShell.hxx>
#include <BRepOffsetAPI_ThruSections.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepTools.hxx>
#include <LocOpe_DPrism.hxx>
#include <TopoDS.hxx>

namespace tessera {
namespace {

using SolidMaker = std::function<TopoDS_Shape(const TopoDS_Face&)>;

Body sweepFace(const TopoDS_Face& face, const SolidMaker& make) {
    return checked(make(face), tr("It gives no valid solid. Does its outline cross itself?"));
}

/// One body for each face of the sketch. Holes are cut afterwards where the maker cannot take them,
/// or where they touch the outline or each other.
std::vector<Body> sweepFaces(const Sketch& sketch, bool takesHoles, const SolidMaker& make) {
    if (sketch.faces.empty())
        throw Error(tr("Its sketch is empty."));
    std::vector<Body> bodies;
    for (const Face& face : sketch.faces) {
        const TopoDS_Face whole = planarFace(sketch.plane, face);
        if (face.loops.size() == 1 || (takesHoles && isValid(whole))) {
            bodies.push_back(sweepFace(whole, make));
            continue;
        }
        std::vector<Body> holes;
        holes.reserve(face.loops.size());
        for (const Loop& loop : face.loops)
            holes.push_back(sweepFace(planarFace(sketch.plane, {{loop}}), make));
        const Body outline = holes.front();
        holes.erase(holes.begin());
        bodies.push_back(combine(outline, holes, Combine::Cut));
    }
    return bodies;
}

/// The copy shares the geometry of the original.
Body moved(const Body& body, const gp_Trsf& motion) {
    Body copy{body.shape.Moved(motion), body.volume};
    if (const std::shared_ptr<const Peg>& peg = body.peg) {
        const auto turned = [&](Vec3 direction) {
            return vec(gp_Vec(xyz(direction)).Transformed(motion).XYZ());
        };
        const Plane plane{Point3::at(vec(gp_Pnt(xyz(peg->plane.origin.value())).Transformed(motion).XYZ())),
                          turned(peg->plane.xAxis), turned(peg->plane.normal)};
        copy.peg = std::make_shared<Peg>(
            plane, peg->outline, peg->low, peg->high, [peg, motion](double low, double high) {
                const std::optional<Body> piece = peg->between(low, high);
                return piece ? std::optional(moved(*piece, motion)) : std::nullopt;
            });
    }
    return copy;
}

/// Makes each piece once, for all the places of a pattern.
decltype(Peg::between) remembering(const decltype(Peg::between)& make) {
    return [make, made = std::make_shared<std::map<std::pair<double, double>, std::optional<Body>>>()](
               double low, double high) {
        const std::pair key(std::round(low * 1e9), std::round(high * 1e9));
        return made->contains(key) ? made->at(key) : (*made)[key] = make(low, high);
    };
}

/// The outline of a face whose loops keep so clear of themselves and each other that its prism is surely
/// valid.
std::optional<Contour> clearOutlineOf(const Face& face) {
    std::vector<Contour> holes;
    for (const Loop& loop : face.loops) {
        const Contour& contour = holes.emplace_back(Contour::of(loop));
        const bool isWhole = loop.curves.size() == 1 || contour.sides.size() == loop.curves.size();
        if (!isWhole || !contour.isSimple() || contour.tolerance() < 1e-8)
            return {};
        for (size_t i = 0; i < contour.sides.size(); ++i)
            if (std::abs(contour.turnAt(i)) > radians(175) ||
                contour.sides[i].length() < 100 * contour.tolerance())
                return {};
    }
    if (holes.empty())
        return {};
    Contour outline = holes.front();
    holes.erase(holes.begin());
    const double gap = 20 * outline.tolerance();
    const auto isInside = [&](const Contour& hole) { return relate(hole, outline, gap) == Relation::Inside; };
    return std::ranges::all_of(holes, isInside) && keepApart(holes, gap) ? std::optional(outline)
                                                                         : std::nullopt;
}

Body clearPrism(const Plane& plane, const Face& face, double from, double to) {
    const TopoDS_Shape prism =
        BRepPrimAPI_MakePrism(planarFace(plane.raised(from), face), gp_Vec(xyz(plane.normal * (to - from))));
    double area = 0;
    for (const Loop& loop : face.loops)
        area += Contour::of(loop).area() * (&loop == &face.loops.front() ? 1 : -1);
    return {prism, area * std::abs(to - from)};
}

gp_Trsf shift(Vec3 offset) {
    gp_Trsf motion;
    motion.SetTranslation(gp_Vec(xyz(offset)));
    return motion;
}

/// How far the body reaches behind a plane.
double reachBehind(const Plane& plane, const Body& body) {
    const Box3 box = boxOf(body.shape);
    return std::abs(plane.heightOf(box.centre())) + box.size().length();
}

Body drill(const Hole& hole, double depth) {
    const gp_Ax2 into(xyz(hole.plane.origin.value()), xyz(hole.plane.normal * -1), xyz(hole.plane.xAxis));
    const double radius = positive(hole.diameter, tr("The diameter")) / 2;
    const auto body = [](const TopoDS_Shape& shape) { return Body{shape, volumeOf(shape)}; };
    const auto mouthRadius = [&](const Dim& diameter) {
        if (diameter.value() <= 2 * radius)
            throw Error(tr("A counterbore or countersink must be wider than its hole."));
        return diameter.value() / 2;
    };
    std::vector<Body> pieces{body(BRepPrimAPI_MakeCylinder(into, radius, depth))};
    if (hole.counterbore) {
        pieces.push_back(
            body(BRepPrimAPI_MakeCylinder(into, mouthRadius(hole.counterbore->diameter),
                                          positive(hole.counterbore->depth, tr("The counterbore's depth")))));
    } else if (hole.countersink) {
        const double mouth = mouthRadius(hole.countersink->diameter);
        const double slope = std::tan(radians(hole.countersink->angle.value() / 2));
        pieces.push_back(body(BRepPrimAPI_MakeCone(
            into, mouth, radius, positive((mouth - radius) / slope, tr("The countersink's depth")))));
    }
    return unite(pieces);
}

Body pegOf(const Hole& hole, double depth) {
    Body bit = drill(hole, depth);
    const auto between = [hole](double low, double high) -> std::optional<Body> {
        const auto isShank = [&](double height) {
            return radiusAt(hole, -height - 1e-3) == hole.diameter.value() / 2;
        };
        if (std::abs(high) < 1e-9)
            return isShank(low + 2e-3) ? std::optional(drill(hole, -low)) : std::nullopt;
        return isShank(high + 2e-3)
                   ? std::optional(drill({hole.plane.raised(high), {}, hole.diameter}, high - low))
                   : std::nullopt;
    };
    // A head that is deeper than its hole makes the tool longer than it says.
    if (radiusAt(hole, depth - 1e-3) == hole.diameter.value() / 2)
        bit.peg = std::make_shared<Peg>(hole.plane, Contour::circle({}, radiusAt(hole, 0)), -depth, 0,
                                        remembering(between));
    return bit;
}

} // namespace

std::vector<Body> toolsOf(const Extrude& extrude) {
    const double depth = extrude.to.value() - extrude.from.value();
    positive(std::abs(depth), tr("The extrusion's depth"));
    const Plane& plane = extrude.sketch.plane;
    const auto [low, high] = std::minmax({extrude.from.value(), extrude.to.value()});
    const double draft = radians(extrude.draft.value());
    const auto sweep = [&](const TopoDS_Face& face) -> TopoDS_Shape {
        if (draft == 0)
            return BRepPrimAPI_MakePrism(face, gp_Vec(xyz(plane.normal * depth)));
        return LocOpe_DPrism(face, depth / std::cos(draft), depth > 0 ? draft : -draft).Shape();
    };
    if (extrude.sketch.faces.empty())
        throw Error(tr("Its sketch is empty."));
    std::vector<Body> bodies;
    for (const Face& face : extrude.sketch.faces) {
        const std::optional<Contour> outline = draft == 0 ? clearOutlineOf(face) : std::nullopt;
        bodies.push_back(outline
                             ? clearPrism(plane, face, extrude.from.value(), extrude.to.value())
                             : sweepFaces({plane.raised(extrude.from.value()), {face}}, true, sweep).front());
        if (outline && face.loops.size() == 1)
            bodies.back().peg = std::make_shared<Peg>(plane, *outline, low, high,
                                                      remembering([plane, face](double from, double to) {
                                                          return clearPrism(plane, face, from, to);
                                                      }));
    }
    return bodies;
}

std::vector<Body> toolsOf(const Revolve& revolve) {
    const Vec3 start = revolve.sketch.plane.toWorld(revolve.axisStart.value());
    const Vec3 along = revolve.sketch.plane.toWorld(revolve.axisEnd.value()) - start;
    positive(along.length(), tr("The length of the axis"));
    const double angle = radians(std::min(positive(revolve.angle, tr("The angle")), 360.0));
    return sweepFaces(revolve.sketch, true, [&](const TopoDS_Face& face) {
        return BRepPrimAPI_MakeRevol(face, gp_Ax1(xyz(start), xyz(along)), angle).Shape();
    });
}

std::vector<Body> toolsOf(const Loft& loft) {
    const auto isOneLoop = [](const Sketch& s) {
        return s.faces.size() == 1 && s.faces.front().loops.size() == 1;
    };
    if (loft.sections.size() < (loft.apex ? 1U : 2U) || !std::ranges::all_of(loft.sections, isOneLoop))
        throw Error(tr("A loft needs two or more sections of one loop each."));
    BRepOffsetAPI_ThruSections maker(true, loft.ruled);
    for (const Sketch& section : loft.sections)
        maker.AddWire(loopWire(section.plane, section.faces.front().loops.front()));
    if (loft.apex)
        maker.AddVertex(BRepBuilderAPI_MakeVertex(gp_Pnt(xyz(loft.apex->value()))));
    return {checked(maker.Shape(), tr("Its sections give no valid solid."))};
}

std::vector<Body> toolsOf(const Sweep& sweep) {
    const TopoDS_Wire path = pathWire(sweep.pathPlane, sweep.path);
    return sweepFaces(sweep.sketch, false, [&](const TopoDS_Face& face) {
        BRepOffsetAPI_MakePipeShell maker(path);
        maker.SetTransitionMode(BRepBuilderAPI_RightCorner);
        maker.Add(BRepTools::OuterWire(face));
        maker.Build();
        return maker.IsDone() && maker.MakeSolid() ? maker.Shape() : TopoDS_Shape();
    });
}

std::vector<Body> toolsOf(const Hole& hole, const Body& target) {
    const Body bit =
        pegOf(hole, hole.depth ? positive(*hole.depth, tr("The depth")) : reachBehind(hole.plane, target));
    std::vector<Body> bits;
    for (const auto& [index, place] : drilledPlaces(hole))
        bits.push_back(moved(bit, shift(hole.plane.toWorld(place) - hole.plane.origin.value())));
    return bits;
}

std::vector<Body> toolsOf(const Pattern& pattern, const std::vector<Body>& source) {
    const std::vector<Vec2> places = placesOf(pattern.layout);
    const auto* ring = std::get_if<Ring>(&pattern.layout);
    std::vector<Body> copies;
    for (size_t i = 1; i < places.size(); ++i) {
        gp_Trsf motion = shift(pattern.plane.toWorld(places[i]) - pattern.plane.toWorld(places.front()));
        if (ring)
            motion.SetRotation(frameAt(pattern.plane, ring->centre.value()).Axis(),
                               radians(360.0 * double(i) / ring->count));
        for (const Body& body : source)
            copies.push_back(moved(body, motion));
    }
    return copies;
}

} // namespace tessera
