#include "outputs/round_holes.h"

#include "shapes/contour.h"

namespace tessera {
namespace {

using Holes = std::vector<RoundHole>;

/// Another hole has taken its depth.
bool isJoined(const RoundHole& hole) {
    return hole.depth == 0;
}

double slackOf(const RoundHole& hole) {
    return 1e-4 * hole.radius;
}

bool meet(Vec3 one, Vec3 other, const RoundHole& hole) {
    return (one - other).length() < slackOf(hole);
}

void turnOver(RoundHole& hole) {
    hole.mouth = hole.farEnd();
    hole.outward = hole.outward * -1;
    std::swap(hole.countersink, hole.farCountersink);
}

/// Whether a drill that went on from there would meet material.
bool isBarred(const Solid& solid, Vec3 from, Vec3 direction, double slack) {
    if (!Box3{solid.min, solid.max}.holds(from + direction * (2 * slack), slack))
        return false;
    for (size_t i = 0; i < solid.mesh.triangles.size(); ++i) {
        const auto [first, second, third] = solid.mesh.cornersOf(i);
        const std::array corners{first - from, second - from, third - from};
        const auto weight = [&](size_t k) {
            return corners[(k + 2) % 3].cross(corners[(k + 1) % 3]).dot(direction);
        };
        if (std::min({weight(0), weight(1), weight(2)}) >= 0 &&
            (corners[0] * weight(0) + corners[1] * weight(1) + corners[2] * weight(2)).dot(direction) > 0)
            return true;
    }
    return false;
}

/// A wide, blind loop is a groove if a narrower hole goes on from its mouth, and a counterbore if one goes on
/// from its floor alone.
void joinRecesses(Holes& holes) {
    for (RoundHole& wide : holes) {
        const auto narrowerAt = [&](Vec3 point) {
            return std::ranges::find_if(holes, [&](const RoundHole& hole) {
                return hole.radius < wide.radius && !isJoined(hole) &&
                       hole.outward.cross(wide.outward).length() < 1e-6 &&
                       (meet(hole.mouth, point, wide) ||
                        (hole.reach == RoundHole::Through && meet(hole.farEnd(), point, wide)));
            });
        };
        if (wide.reach != RoundHole::Blind || wide.counterbore || wide.countersink)
            continue;
        if (narrowerAt(wide.mouth) != holes.end()) {
            wide.reach = RoundHole::Groove;
        } else if (const auto hole = narrowerAt(wide.farEnd()); hole != holes.end() && !hole->counterbore) {
            if (hole->outward.dot(wide.outward) < 0)
                turnOver(*hole);
            hole->mouth = wide.mouth;
            hole->depth += wide.depth;
            hole->counterbore = {2 * wide.radius, wide.depth};
            wide.depth = 0;
        }
    }
    std::erase_if(holes, isJoined);
}

/// One drill goes through both walls of a tube.
void joinWalls(Holes& holes) {
    for (RoundHole& hole : holes) {
        for (RoundHole& next : holes) {
            if (&next == &hole || isJoined(hole) || isJoined(next) || hole.reach != RoundHole::Through ||
                next.reach != RoundHole::Through || next.counterbore ||
                std::abs(next.radius - hole.radius) > slackOf(hole) ||
                (next.mouth - hole.mouth).cross(hole.outward).length() > slackOf(hole) ||
                next.outward.cross(hole.outward).length() > 1e-6)
                continue;
            if (next.outward.dot(hole.outward) < 0)
                turnOver(next);
            if ((next.mouth - hole.mouth).dot(hole.outward) > 0 || next.countersink || hole.farCountersink)
                continue;
            hole.depth = std::max(hole.depth, (hole.mouth - next.farEnd()).length());
            hole.farCountersink = next.farCountersink;
            next.depth = 0;
        }
    }
    std::erase_if(holes, isJoined);
}

} // namespace

Holes roundHolesOf(const Solid& solid) {
    Holes holes;
    for (const FoundLoop& loop : solid.loops) {
        const Prism& prism = loop.prism;
        const Contour contour = Contour::of(prism.loop);
        if (const Side* arc = prism.hollow ? contour.mainArc() : nullptr)
            holes.push_back({prism.plane.toWorld(arc->centre()), prism.plane.normal, arc->radius(),
                             prism.depth, prism.through ? RoundHole::Through : RoundHole::Blind,
                             contour.isCircle(), prism.counterbore, prism.countersink, prism.farCountersink});
    }
    joinRecesses(holes);
    for (RoundHole& hole : holes) {
        if (hole.reach != RoundHole::Through)
            continue;
        const bool isBehind = isBarred(solid, hole.farEnd(), hole.outward * -1, slackOf(hole));
        const bool isAhead = isBarred(solid, hole.mouth, hole.outward, slackOf(hole));
        if (isAhead && !isBehind && !hole.counterbore && !hole.countersink)
            turnOver(hole);
        if (isAhead || isBehind)
            hole.reach = RoundHole::OneWall;
    }
    joinWalls(holes);
    return holes;
}

} // namespace tessera
