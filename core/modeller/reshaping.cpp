#include "modeller/reshaping.h"

#include "modeller/booleans.h"
#include "modeller/probe.h"
#include "modeller/profiles.h"
#include "modeller/tools.h"
#include "modeller/wall_rings.h"
#include "shapes/prisms.h"
#include "support/error.h"

#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepTools.hxx>
#include <BRepTools_ReShape.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_MapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>

#include <map>

namespace tessera {
namespace {

struct Job {
    const Recognised* old = nullptr;
    std::optional<Prism> after;
};

Body bodyOf(const TopoDS_Shape& shape) {
    return {shape, volumeOf(shape)};
}

Body slab(const Plane& plane, const std::vector<Loop>& loops, double from, double to) {
    return toolsOf(Extrude{{plane, {{loops}}}, from, to}).front();
}

const Recognised& match(const std::vector<Recognised>& loops, const Prism& wanted) {
    const auto isIt = [&](const Recognised& loop) {
        return loop.prism.hollow == wanted.hollow && isSamePrism(loop.prism, wanted);
    };
    if (const auto count = std::ranges::count_if(loops, isIt); count != 1)
        throw Error(count == 0 ? tr("The loop that it changes is no longer on the solid.")
                               : tr("Several loops of the solid fit the one that it changes."));
    return *std::ranges::find_if(loops, isIt);
}

/// The faces that a hollow loop alone brings to the solid. A floor with features of its own is not among
/// them.
std::vector<TopoDS_Face> facesOf(const Recognised& loop) {
    std::vector<TopoDS_Face> faces = loop.walls;
    faces.insert(faces.end(), loop.cones.begin(), loop.cones.end());
    std::ranges::copy_if(loop.ends, std::back_inserter(faces),
                         [](const TopoDS_Face& floor) { return subShapes(floor, TopAbs_WIRE).size() == 1; });
    return faces;
}

/// Notes how to drop a hollow loop's faces and close the openings that they leave in other faces. That is
/// exact even on splines and curved faces. False unless each opening is a whole inner wire.
bool detach(const Recognised& loop, const Adjacency& adjacency, BRepTools_ReShape& edits) {
    TopTools_MapOfShape leaving;
    for (const TopoDS_Face& face : facesOf(loop))
        leaving.Add(face);
    if (std::ranges::any_of(loop.ends, [&](const TopoDS_Face& floor) { return !leaving.Contains(floor); }))
        return false;
    TopTools_MapOfShape borders;
    TopTools_MapOfShape hosts;
    for (const TopoDS_Face& face : facesOf(loop))
        for (const TopoDS_Shape& edge : subShapes(face, TopAbs_EDGE))
            if (const TopoDS_Face host = adjacency.across(edge, face);
                !leaving.Contains(host) && borders.Add(edge))
                hosts.Add(host);
    std::vector<TopoDS_Shape> openings;
    for (TopTools_MapOfShape::Iterator host(hosts); host.More(); host.Next()) {
        const TopoDS_Wire outline = BRepTools::OuterWire(TopoDS::Face(host.Value()));
        for (TopExp_Explorer wires(host.Value(), TopAbs_WIRE); wires.More(); wires.Next()) {
            const std::vector<TopoDS_Shape> edges = subShapes(wires.Current(), TopAbs_EDGE);
            const auto shared = std::ranges::count_if(
                edges, [&](const TopoDS_Shape& edge) { return borders.Contains(edge); });
            if (shared > 0 && (shared < std::ssize(edges) || wires.Current().IsSame(outline)))
                return false;
            if (shared > 0)
                openings.push_back(wires.Current());
        }
    }
    for (const TopoDS_Shape& wire : openings)
        edits.Remove(wire);
    for (const TopoDS_Face& face : facesOf(loop))
        edits.Remove(face);
    return true;
}

/// Fills a hollow loop by letting the faces around it grow together.
Body healed(const Body& body, const Recognised& loop) {
    BRepAlgoAPI_Defeaturing filler;
    filler.SetShape(body.shape);
    for (const TopoDS_Face& face : facesOf(loop))
        filler.AddFaceToRemove(face);
    filler.Build();
    const QString complaint = tr("The faces around the old loop cannot be closed over it.");
    const Body filled =
        checked(filler.IsDone() && !filler.HasWarnings() ? filler.Shape() : TopoDS_Shape(), complaint);
    if (filled.volume <= body.volume)
        throw Error(complaint);
    return filled;
}

/// How far a cutter may go on past an end that is not flat: halfway to whatever lies beyond.
double overrun(const Body& body, const Prism& prism, bool atMouth) {
    const Contour contour = Contour::of(prism.loop);
    const Vec3 way = prism.plane.normal * (atMouth ? 1 : -1);
    const Vec3 middle = prism.plane.toWorld(contour.centre()) - prism.plane.normal * (prism.depth / 2);
    double free = contour.bounds().longerSide();
    for (const double distance : surfacesAlong(body.shape, middle, way))
        if (distance > prism.depth / 2 + free / 4)
            free = std::min(free, (distance - prism.depth / 2) / 2);
    return free;
}

/// From the mouth of a blind loop to where the material under its floor ends.
double depthToDaylight(const Body& body, const Recognised& loop) {
    const Side& side = loop.contour.sides.front();
    const Vec3 start = loop.prism.plane.raised(-loop.prism.depth / 2)
                           .toWorld(side.at(0.5) - side.outward(0.5) * (1000 * loop.contour.tolerance()));
    const std::vector<double> hits = surfacesAlong(body.shape, start, loop.prism.plane.normal * -1);
    if (hits.size() < 2)
        throw Error(tr("There is no far side for it to come out of."));
    return loop.prism.depth / 2 + hits[1];
}

/// All that a hollow prism takes away.
std::vector<Body> cuttersOf(Prism prism, const Body& body, const Recognised* old) {
    const Contour contour = Contour::of(prism.loop);
    if (old && prism.through && !old->prism.through)
        prism.depth = depthToDaylight(body, *old);
    const bool isTurned = old && old->prism.plane.normal.dot(prism.plane.normal) < 0;
    const bool keepsFarEnd = old && old->prism.through && (isTurned ? old->hasFlatMouth : old->hasFlatFarEnd);
    const double above =
        old && !(isTurned ? old->hasFlatFarEnd : old->hasFlatMouth) ? overrun(body, prism, true) : 0;
    const double below = prism.through && !keepsFarEnd ? overrun(body, prism, false) : 0;
    std::vector<Body> cutters{slab(prism.plane, {prism.loop}, above, -prism.depth - below)};
    const double radius = contour.distanceTo(contour.centre());
    const auto frame = [&](double depth, double sign) {
        return gp_Ax2(xyz(prism.plane.raised(-depth).toWorld(contour.centre())),
                      xyz(prism.plane.normal * sign), xyz(prism.plane.xAxis));
    };
    const auto addCone = [&](const gp_Ax2& at, double from, double to, double angle) {
        if (from > to * (1 + 1e-6))
            cutters.push_back(
                bodyOf(BRepPrimAPI_MakeCone(at, from, to, (from - to) / std::tan(radians(angle / 2)))));
    };
    if (const auto& sink = prism.countersink)
        addCone(frame(0, -1), sink->diameter.value() / 2, radius, sink->angle.value());
    if (const auto& sink = prism.farCountersink)
        addCone(frame(prism.depth, 1), sink->diameter.value() / 2, radius, sink->angle.value());
    if (prism.pointAngle > 0 && contour.isCircle() && !prism.through)
        addCone(frame(prism.depth, -1), radius, 0, prism.pointAngle);
    if (const auto& bore = prism.counterbore)
        cutters.push_back(
            bodyOf(BRepPrimAPI_MakeCylinder(frame(0, -1), bore->diameter.value() / 2, bore->depth.value())));
    return cutters;
}

/// What lies within one loop and outside another, over a prism's depth.
std::vector<Body> difference(const Prism& over, const Contour& one, const Contour& other) {
    const double gap = one.tolerance();
    const Relation relation = relate(one, other, gap);
    if (relation == Relation::Inside || liesWithin(one, other, gap))
        return {};
    if (relation == Relation::Around)
        return {slab(over.plane, {one.toLoop(), other.toLoop()}, 0, -over.depth)};
    const Body whole = slab(over.plane, {one.toLoop()}, 0, -over.depth);
    return {relation == Relation::Apart
                ? whole
                : combine(whole, {slab(over.plane, {other.toLoop()}, 0, -over.depth)}, Combine::Cut)};
}

/// Moves the floor or the top, with the holes that are in it.
Body pulled(const Body& body, const Recognised& loop, double outward) {
    std::vector<Body> tools;
    for (const TopoDS_Face& face : loop.ends)
        tools.push_back(
            bodyOf(BRepPrimAPI_MakePrism(face, gp_Vec(xyz(loop.prism.plane.normal * outward)), true)));
    if (tools.empty())
        throw Error(tr("The loop has no flat end that could move."));
    return combine(body, tools, outward > 0 ? Combine::Add : Combine::Cut);
}

/// For a loop whose ends are flat: adds and takes away only where the two differ, so what is inside both
/// stays.
Body traded(Body body, const Recognised& old, const std::optional<Prism>& after) {
    const Prism& prism = old.prism;
    if (!after)
        return prism.hollow && !old.ends.empty()
                   ? pulled(body, old, prism.depth)
                   : combine(body, {slab(prism.plane, {prism.loop}, 0, -prism.depth)},
                             prism.hollow ? Combine::Add : Combine::Cut);
    const Contour contour = contourIn(*after, prism.plane);
    const std::vector<Body> gained = difference(prism, contour, old.contour);
    const std::vector<Body> lost = difference(prism, old.contour, contour);
    if (const std::vector<Body>& added = prism.hollow ? lost : gained; !added.empty())
        body = combine(body, added, Combine::Add);
    if (const std::vector<Body>& cut = prism.hollow ? gained : lost; !cut.empty())
        body = combine(body, cut, Combine::Cut);
    const double deeper = after->depth - prism.depth;
    if (prism.hollow && prism.through && !after->through)
        return combine(body, {slab(after->plane, {after->loop}, -after->depth, -prism.depth)}, Combine::Add);
    if (std::abs(deeper) > 1e-9 * prism.depth && !(prism.hollow && after->through)) {
        Prism reached = prism;
        reached.loop = contour.toLoop();
        body = pulled(body, match(recognise(body.shape), reached), prism.hollow ? -deeper : deeper);
    }
    const bool isCut =
        prism.hollow && (after->counterbore || after->countersink || after->through != prism.through);
    return isCut ? combine(body, cuttersOf(*after, body, &old), Combine::Cut) : body;
}

Body reshapedSolid(Body body, const std::vector<Job>& jobs) {
    const Adjacency adjacency(body.shape);
    BRepTools_ReShape edits;
    std::vector<Body> cutters;
    std::vector<Job> slower;
    for (const Job& job : jobs) {
        const bool swallows = job.old && job.after && job.old->ends.empty() && job.old->cones.empty() &&
                              job.old->prism.through == job.after->through &&
                              relate(job.old->contour, contourIn(*job.after, job.old->prism.plane),
                                     1000 * job.old->contour.tolerance()) == Relation::Inside;
        const bool isHollow = job.old ? job.old->prism.hollow : job.after->hollow;
        if (!isHollow || (job.old && !detach(*job.old, adjacency, edits) && !swallows))
            slower.push_back(job);
        else if (job.after)
            std::ranges::copy(cuttersOf(*job.after, body, job.old), std::back_inserter(cutters));
    }
    if (slower.size() < jobs.size()) {
        body = bodyOf(edits.Apply(body.shape));
        body = cutters.empty() ? checked(body.shape, tr("Closing the loop gives no valid solid."))
                               : combine(body, cutters, Combine::Cut);
    }
    for (const Job& job : slower) {
        if (!job.old) {
            body = combine(body, {slab(job.after->plane, {job.after->loop}, 0, -job.after->depth)},
                           Combine::Add);
            continue;
        }
        const Recognised old = jobs.size() == 1 ? *job.old : match(recognise(body.shape), job.old->prism);
        if (old.plain && old.cones.empty()) {
            body = traded(body, old, job.after);
            continue;
        }
        body = healed(body, old);
        if (job.after)
            body = combine(body, cuttersOf(*job.after, body, &old), Combine::Cut);
    }
    return body;
}

/// The solid that a new prism is cut into or stands on.
size_t solidUnder(const std::vector<TopoDS_Shape>& solids, const Prism& prism) {
    const Contour contour = Contour::of(prism.loop);
    const Vec3 point = prism.plane.raised((prism.hollow ? 0 : -prism.depth) - 100 * contour.tolerance())
                           .toWorld(contour.sides[0].at(0.5));
    for (size_t i = 0; i < solids.size(); ++i)
        if (BRepClass3d_SolidClassifier(solids[i], xyz(point), 1e-7).State() == TopAbs_IN)
            return i;
    throw Error(tr("There is no material where it stands."));
}

} // namespace

Workpiece reshaped(const Workpiece& model, const std::vector<Recognised>& loops, const Reshape& reshape) {
    std::vector<TopoDS_Shape> solids = subShapes(model.body.shape, TopAbs_SOLID);
    std::map<size_t, std::vector<Job>> jobs;
    for (const Reshape::Change& change : reshape.changes) {
        const Recognised* old = change.before ? &match(loops, *change.before) : nullptr;
        jobs[old ? old->body : solidUnder(solids, change.after.value())].push_back({old, change.after});
    }
    Workpiece result = model;
    for (const auto& [index, list] : jobs) {
        const Body before = solids.size() == 1 ? model.body : bodyOf(solids[index]);
        const Body after = reshapedSolid(before, list);
        const std::vector<TopoDS_Shape> pieces = subShapes(after.shape, TopAbs_SOLID);
        if (pieces.size() != 1)
            throw Error(tr("It would leave a piece of the body hanging in the air."));
        solids[index] = pieces.front();
        result.body.volume += after.volume - before.volume;
    }
    result.body.shape = compoundOf(solids);
    return result;
}

} // namespace tessera
