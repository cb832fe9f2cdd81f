#include "modeller/recognition.h"

#include "modeller/measure.h"
#include "modeller/wall_rings.h"
#include "support/error.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_MapOfShape.hxx>
#include <TopoDS.hxx>
#include <gp_Cone.hxx>

namespace tessera {
namespace {

/// What the walls meet at one end. Heights run outward from that end.
struct Rim {
    double height = -Box2::far;
    bool isFlat = true;
    bool facesOut = false; ///< A face beyond it looks away from the walls: a mouth, or a free top.
    bool facesIn = false;  ///< One looks back along them: a floor, or the face that a boss stands on.
    bool isRounded = false;
    std::vector<TopoDS_Face> planes;
    std::vector<TopoDS_Face> cones;
    std::optional<Countersink> countersink;
    double pointAngle = 0;
};

void addOnce(std::vector<TopoDS_Face>& faces, const TopoDS_Face& face) {
    if (std::ranges::none_of(faces, [&](const TopoDS_Face& other) { return other.IsSame(face); }))
        faces.push_back(face);
}

/// Takes a cone about the axis for a countersink or a drill's point. False if it is neither.
bool addCone(Rim& rim, const TopoDS_Face& face, Vec3 outward, double slack) {
    // Finding a face's bounds takes as long as it has edges.
    if (BRepAdaptor_Surface(face, false).GetType() != GeomAbs_Cone)
        return false;
    const BRepAdaptor_Surface surface(face);
    if (std::abs(vec(surface.Cone().Axis().Direction().XYZ()).dot(outward)) < 1 - 1e-8)
        return false;
    const double apex = vec(surface.Cone().Apex().XYZ()).dot(outward);
    const double far = std::max(vec(surface.Value(0, surface.FirstVParameter()).XYZ()).dot(outward),
                                vec(surface.Value(0, surface.LastVParameter()).XYZ()).dot(outward));
    const double half = std::abs(surface.Cone().SemiAngle());
    if (far < apex - slack)
        return false;
    if (far > apex + slack) {
        rim.countersink = {2 * (far - apex) * std::tan(half), 2 * degrees(half)};
        rim.height = std::max(rim.height, far);
    } else {
        rim.pointAngle = 2 * degrees(half);
    }
    addOnce(rim.cones, face);
    return true;
}

/// The rims at the low and the high end. `plain` is cleared if other faces break into the walls.
std::array<Rim, 2> rimsOf(const WallRing& ring, const Adjacency& adjacency, bool& plain) {
    struct Border {
        TopoDS_Edge edge;
        TopoDS_Face beyond;
        double low;
        double high;
    };
    TopTools_MapOfShape walls;
    for (const TopoDS_Face& wall : ring.walls)
        walls.Add(wall);
    std::vector<Border> borders;
    for (const TopoDS_Face& wall : ring.walls) {
        for (TopExp_Explorer edges(wall, TopAbs_EDGE); edges.More(); edges.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
            if (const TopoDS_Face beyond = adjacency.across(edge, wall); !walls.Contains(beyond)) {
                std::array<double, 5> heights{};
                std::ranges::transform(pointsOn(edge), heights.begin(),
                                       [&](Vec3 point) { return ring.frame.heightOf(point); });
                borders.push_back({edge, beyond, std::ranges::min(heights), std::ranges::max(heights)});
            }
        }
    }
    std::array<Rim, 2> rims;
    if (borders.empty())
        return rims;
    const double low = std::ranges::min(borders, {}, &Border::low).low;
    const double high = std::ranges::max(borders, {}, &Border::high).high;
    const double slack = 1e-5 * (high - low + ring.contour.perimeter());
    rims[0].height = -low;
    rims[1].height = high;
    for (const Border& border : borders) {
        const bool isHigh = border.low + border.high > low + high;
        Rim& rim = rims[size_t(isHigh)];
        const Vec3 outward = ring.frame.normal * (isHigh ? 1 : -1);
        const bool isLevel = isHigh ? border.low > high - slack : border.high < low + slack;
        const double lean = normalAt(border.beyond, middleOn(border.edge, border.beyond)).dot(outward);
        if (ring.hollow && addCone(rim, border.beyond, outward, slack)) {
            (lean > 0 ? rim.facesOut : rim.facesIn) = true;
            continue;
        }
        if (isLevel && std::abs(lean) > 1 - 1e-6)
            addOnce(rim.planes, border.beyond);
        else
            rim.isFlat = false;
        rim.isRounded = rim.isRounded || (isLevel && std::abs(lean) < 0.02);
        // A passage that crosses a hole halfway says nothing of its ends.
        const bool isNearEnd =
            isHigh ? border.high > high - 0.25 * (high - low) : border.low < low + 0.25 * (high - low);
        if (isNearEnd && std::abs(lean) > 0.02)
            (lean > 0 ? rim.facesOut : rim.facesIn) = true;
        plain = plain && isLevel;
    }
    return rims;
}

QString obstacleOf(const WallRing& ring, const std::array<Rim, 2>& rims, bool plain) {
    const auto either = [&](const auto& test) { return std::ranges::any_of(rims, test); };
    if (ring.isFreeForm)
        return tr("Its outline is a free-form curve.");
    if (either([](const Rim& rim) { return rim.isRounded; }))
        return tr("Its rim is rounded, or its walls run on into other faces.");
    if (ring.hollow)
        return either([](const Rim& rim) { return !rim.isFlat && !rim.facesOut; })
                   ? tr("Its floor is not flat.")
                   : QString();
    if (!plain)
        return tr("Other features break into its walls, or its ends are not flat.");
    if (either([](const Rim& rim) { return !rim.isFlat; }))
        return tr("Its rim is chamfered.");
    return either([](const Rim& rim) { return rim.facesIn && rim.facesOut; })
               ? tr("It overhangs the face that it stands on.")
               : QString();
}

std::optional<Recognised> describe(const WallRing& ring, const Adjacency& adjacency) {
    Recognised found;
    const std::array<Rim, 2> rims = rimsOf(ring, adjacency, found.plain);
    const auto isOpen = [](const Rim& rim) { return rim.facesOut || !rim.facesIn; };
    const bool isTurned = isOpen(rims[0]) && !isOpen(rims[1]);
    const Rim& near = rims[size_t(!isTurned)];
    const Rim& far = rims[size_t(isTurned)];
    if (!(near.height + far.height > 0))
        return {};
    const Vec3 normal = ring.frame.normal * (isTurned ? -1 : 1);
    const Plane plane = planeFacing(normal, normal * near.height);
    found.contour = ring.contour.moved(Motion::between(ring.frame, plane));
    found.prism = {.plane = plane,
                   .loop = found.contour.toLoop(),
                   .depth = near.height + far.height,
                   .hollow = ring.hollow,
                   .through = isOpen(far),
                   .countersink = near.countersink,
                   .farCountersink = far.countersink,
                   .pointAngle = far.pointAngle};
    found.obstacle = obstacleOf(ring, rims, found.plain);
    found.walls = ring.walls;
    found.cones = near.cones;
    found.cones.insert(found.cones.end(), far.cones.begin(), far.cones.end());
    found.ends = !ring.hollow ? near.planes : isOpen(far) ? std::vector<TopoDS_Face>() : far.planes;
    found.hasFlatMouth = near.isFlat;
    found.hasFlatFarEnd = far.isFlat;
    return found;
}

/// Coarse enough that noise does not decide an order.
long rounded(double value, double size) {
    return std::lround(value / size * 1e5 + 0.123);
}

} // namespace

std::vector<Recognised> recognise(const TopoDS_Shape& shape) {
    std::vector<Recognised> all;
    for (int body = 0; const TopoDS_Shape& solid : subShapes(shape, TopAbs_SOLID)) {
        const Adjacency adjacency(solid);
        const double size = extentOf(solid);
        std::vector<std::pair<std::array<long, 8>, Recognised>> ranked;
        for (const WallRing& ring : wallRings(solid, adjacency)) {
            if (std::optional<Recognised> found = describe(ring, adjacency)) {
                const Prism& prism = found->prism;
                const Vec3 centre = prism.plane.toWorld(found->contour.centre());
                found->body = body;
                ranked.push_back({{prism.hollow, !found->obstacle.isEmpty(), !prism.through && !prism.hollow,
                                   prism.hollow ? 0 : -rounded(found->contour.area(), size * size),
                                   -rounded(std::abs(prism.plane.normal.z), 1), rounded(centre.x, size),
                                   rounded(centre.y, size), -rounded(centre.z, size)},
                                  *found});
            }
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
        // A box is a prism along three axes, and only the first that claims its faces counts.
        TopTools_MapOfShape claimed;
        for (auto& [rank, found] : ranked) {
            if (!found.prism.hollow && std::ranges::any_of(found.walls, [&](const TopoDS_Face& wall) {
                    return claimed.Contains(wall);
                }))
                continue;
            for (const TopoDS_Face& wall : found.walls)
                claimed.Add(wall);
            all.push_back(std::move(found));
        }
        ++body;
    }
    return all;
}

} // namespace tessera
