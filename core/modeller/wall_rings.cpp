#include "modeller/wall_rings.h"

#include "modeller/measure.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeInteger.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>
#include <gp_Elips.hxx>

#include <map>
#include <set>

namespace tessera {
namespace {

/// Programs that write circles as splines miss them by up to about this share of the size.
constexpr double splineSlack = 2e-4;
constexpr int samplesPerWall = 12;

/// A straight edge along the axis, as one of its faces sees it.
struct Joint {
    TopoDS_Edge edge;
    Vec3 point;
    int neighbour = 0;
};

/// The faces that have straight edges in one direction.
struct Bundle {
    Vec3 axis;
    bool isExact = false;
    std::map<int, std::vector<Joint>> joints;
};

/// A face seen along the axis, from one outermost joint to the other.
struct Wall {
    std::vector<Side> sides;
    std::array<std::vector<int>, 2> neighbours; ///< At each end.
    Vec2 outward;                               ///< At the middle of its first side.
    bool isFreeForm = false;
};

std::optional<Vec3> directionOf(const TopoDS_Edge& edge) {
    if (BRep_Tool::Degenerated(edge))
        return {};
    const BRepAdaptor_Curve curve(edge);
    if (curve.GetType() == GeomAbs_Line)
        return vec(curve.Line().Direction().XYZ());
    if (curve.GetType() == GeomAbs_Circle || curve.GetType() == GeomAbs_Ellipse)
        return {};
    const std::array<Vec3, 5> points = pointsOn(edge);
    const Vec3 chord = points.back() - points.front();
    const auto isOnChord = [&](Vec3 point) {
        return (point - points.front()).cross(chord).length() < 1e-5 * chord.dot(chord);
    };
    return std::ranges::all_of(points, isOnChord) ? std::optional(chord.unit()) : std::nullopt;
}

std::vector<Side> sidesThrough(const std::vector<Vec2>& points, double slack, bool& isFreeForm) {
    const size_t last = points.size() - 1;
    std::vector<Side> sides;
    if ((points[0] - points[last]).length() < slack) {
        const Side arc = Side::through(points[0], points[last / 3], points[2 * last / 3]);
        sides = arc.isArc() ? Contour::circle(arc.centre(), arc.radius()).sides : sides;
    } else {
        const Side arc = Side::through(points[0], points[last / 2], points[last]);
        sides = {std::abs(arc.sweep) < 8 * splineSlack ? Side{arc.from, arc.to} : arc};
    }
    const Contour fitted{sides};
    isFreeForm = sides.empty() ||
                 std::ranges::any_of(points, [&](Vec2 point) { return fitted.distanceTo(point) > slack; });
    if (isFreeForm) {
        sides.clear();
        for (size_t i = 0; i < last; i += 2)
            sides.push_back(Side::through(points[i], points[i + 1], points[i + 2]));
    }
    return sides;
}

std::optional<Wall> wallOf(const TopoDS_Face& face, const std::vector<Joint>& joints, const Plane& frame) {
    const BRepAdaptor_Surface surface(face, false);
    const bool isPlane = surface.GetType() == GeomAbs_Plane;
    if (joints.size() < 2 ||
        (surface.GetType() > GeomAbs_Cylinder && surface.GetType() < GeomAbs_BezierSurface))
        return {};
    const gp_Pnt2d first = middleOn(joints[0].edge, face);
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    surface.D1(first.X(), first.Y(), point, du, dv);
    const bool crossesInU =
        std::abs(vec(du.XYZ()).unit().dot(frame.normal)) < std::abs(vec(dv.XYZ()).unit().dot(frame.normal));
    const Vec2 sideways = frame.toSketch(normalAt(face, first)).left();
    std::vector<double> places;
    for (const Joint& joint : joints)
        places.push_back(isPlane ? frame.toSketch(joint.point).dot(sideways)
                                 : middleOn(joint.edge, face).Coord(crossesInU ? 1 : 2));
    const auto [low, high] = std::ranges::minmax(places);
    if (high - low < 1e-7)
        return {};

    Wall wall;
    std::array<Vec2, 2> ends;
    for (size_t i = 0; i < joints.size(); ++i) {
        const size_t end = size_t(places[i] - low > high - places[i]);
        if (std::abs(places[i] - (end == 0 ? low : high)) < 1e-5 * (high - low)) {
            wall.neighbours[end].push_back(joints[i].neighbour);
            ends[end] = frame.toSketch(joints[i].point);
        }
    }
    if (isPlane) {
        wall.sides = {{ends[0], ends[1]}};
        wall.outward = -sideways.left();
        return wall;
    }
    std::vector<Vec2> points;
    double length = 0;
    for (int i = 0; i <= samplesPerWall; ++i) {
        gp_Pnt2d place = first;
        place.SetCoord(crossesInU ? 1 : 2, std::lerp(low, high, double(i) / samplesPerWall));
        if (std::abs(normalAt(face, place).dot(frame.normal)) > 10 * splineSlack)
            return {};
        points.push_back(frame.toSketch(vec(surface.Value(place.X(), place.Y()).XYZ())));
        length += i > 0 ? (points[i] - points[i - 1]).length() : 0;
    }
    wall.sides = sidesThrough(points, splineSlack * length, wall.isFreeForm);
    const Vec2 at = frame.toSketch(vec(point.XYZ()));
    const Side& near = *std::ranges::min_element(
        wall.sides, {}, [&](const Side& side) { return (side.nearest(at) - at).length(); });
    const bool facesRight = near.outward(near.shareOf(at)).dot(frame.toSketch(normalAt(face, first))) > 0;
    wall.outward = wall.sides[0].outward(0.5) * (facesRight ? 1 : -1);
    return wall;
}

/// The ellipse that a ring of one wall stands on, if it does.
std::optional<Contour> ellipseOf(const TopoDS_Face& wall, const Plane& frame) {
    for (TopExp_Explorer edges(wall, TopAbs_EDGE); edges.More(); edges.Next()) {
        const BRepAdaptor_Curve curve(TopoDS::Edge(edges.Current()));
        if (curve.GetType() != GeomAbs_Ellipse ||
            std::abs(vec(curve.Ellipse().Axis().Direction().XYZ()).dot(frame.normal)) < 1 - 1e-9)
            continue;
        const gp_Elips oval = curve.Ellipse();
        return Contour::ellipse({frame.toSketch(vec(oval.Location().XYZ())),
                                 frame.toSketch(vec(oval.XAxis().Direction().XYZ())) * oval.MajorRadius(),
                                 oval.MinorRadius()});
    }
    return {};
}

class RingWalker {
public:
    RingWalker(const Bundle& bundle, const TopTools_IndexedMapOfShape& faces)
        : m_frame(Plane::upright(bundle.axis)), m_faces(faces) {
        for (const auto& [index, joints] : bundle.joints)
            if (const std::optional<Wall> wall = wallOf(TopoDS::Face(faces(index)), joints, m_frame))
                m_walls[index] = *wall;
    }

    std::vector<WallRing> rings() {
        std::vector<WallRing> found;
        for (const auto& [index, wall] : m_walls)
            if (!m_visited.contains(index))
                if (const std::optional<WallRing> ring = walkFrom(index))
                    found.push_back(*ring);
        return found;
    }

private:
    /// The wall that goes on from one end of another, and the end by which it is entered.
    std::optional<std::pair<int, size_t>> next(int index, size_t end) const {
        const Wall& wall = m_walls.at(index);
        const Vec2 point = end == 0 ? wall.sides.front().from : wall.sides.back().to;
        for (const int candidate : wall.neighbours[end]) {
            const auto other = m_walls.find(candidate);
            if (other == m_walls.end())
                continue;
            const std::vector<Side>& sides = other->second.sides;
            const size_t entry =
                candidate == index
                    ? 1 - end
                    : size_t((sides.back().to - point).length() < (sides.front().from - point).length());
            if (std::ranges::count(other->second.neighbours[entry], index) > 0)
                return std::pair(candidate, entry);
        }
        return {};
    }

    std::optional<WallRing> walkFrom(int start) {
        WallRing ring{m_frame};
        std::vector<Side> sides;
        std::set<bool> facingRight;
        std::optional<std::pair<int, size_t>> at = std::pair(start, 0);
        for (; at && m_visited.insert(at->first).second; at = next(at->first, 1 - at->second)) {
            const Wall& wall = m_walls.at(at->first);
            ring.walls.push_back(TopoDS::Face(m_faces(at->first)));
            ring.isFreeForm = ring.isFreeForm || wall.isFreeForm;
            facingRight.insert((wall.outward.dot(wall.sides[0].outward(0.5)) > 0) == (at->second == 0));
            for (size_t i = 0; i < wall.sides.size(); ++i)
                sides.push_back(at->second == 0 ? wall.sides[i]
                                                : wall.sides[wall.sides.size() - 1 - i].reversed());
        }
        if (at != std::pair(start, size_t(0)) || facingRight.size() > 1)
            return {};
        ring.hollow = facingRight.contains(true) != (Contour{sides}.area() > 0);
        ring.contour = Contour::of(sides);
        // Arcs that were fitted one by one may be a single circle.
        const Side& arc = sides.front();
        if (arc.isArc() && std::ranges::all_of(sides, [&](const Side& side) {
                return side.isArc() &&
                       (side.centre() - arc.centre()).length() < 10 * splineSlack * arc.radius();
            }))
            ring.contour =
                ring.contour.isCircle()
                    ? ring.contour
                    : Contour::circle(Contour{sides}.centroid(),
                                      std::abs(Contour{sides}.perimeter()) / (2 * std::numbers::pi));
        if (const std::optional<Contour> oval =
                ring.isFreeForm ? ellipseOf(ring.walls[0], m_frame) : std::nullopt;
            oval && std::abs(oval->area() / ring.contour.area() - 1) < 0.02) {
            ring.contour = *oval;
            ring.isFreeForm = false;
        }
        return ring.contour.isSimple() ? std::optional(ring) : std::nullopt;
    }

    Plane m_frame;
    const TopTools_IndexedMapOfShape& m_faces;
    std::map<int, Wall> m_walls;
    std::set<int> m_visited;
};

/// Walls may be cut across into several faces, each storey of which closes on itself.
void joinStoreys(std::vector<WallRing>& rings, const Adjacency& adjacency) {
    TopTools_DataMapOfShapeInteger ringOf;
    for (size_t i = 0; i < rings.size(); ++i)
        for (const TopoDS_Face& wall : rings[i].walls)
            ringOf.Bind(wall, static_cast<int>(i));
    for (WallRing& ring : rings) {
        for (size_t i = 0; i < ring.walls.size(); ++i) {
            for (const TopoDS_Shape& edge : subShapes(ring.walls[i], TopAbs_EDGE)) {
                const int* index = ringOf.Seek(adjacency.across(edge, ring.walls[i]));
                WallRing* other = index ? &rings[*index] : &ring;
                if (other != &ring && !other->walls.empty() &&
                    coincide(ring.contour, other->contour, splineSlack * ring.contour.perimeter()))
                    std::ranges::copy(std::exchange(other->walls, {}), std::back_inserter(ring.walls));
            }
        }
    }
    std::erase_if(rings, [](const WallRing& ring) { return ring.walls.empty(); });
}

} // namespace

Adjacency::Adjacency(const TopoDS_Shape& shape) {
    TopExp::MapShapesAndUniqueAncestors(shape, TopAbs_EDGE, TopAbs_FACE, m_faces);
}

TopoDS_Face Adjacency::across(const TopoDS_Shape& edge, const TopoDS_Face& face) const {
    const TopTools_ListOfShape& faces = m_faces.FindFromKey(edge);
    return TopoDS::Face(faces.First().IsSame(face) ? faces.Last() : faces.First());
}

std::array<Vec3, 5> pointsOn(const TopoDS_Edge& edge) {
    const BRepAdaptor_Curve curve(edge);
    std::array<Vec3, 5> points;
    for (size_t i = 0; i < points.size(); ++i)
        points[i] =
            vec(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), double(i) / 4)).XYZ());
    return points;
}

gp_Pnt2d middleOn(const TopoDS_Edge& edge, const TopoDS_Face& face) {
    if (BRepAdaptor_Surface(face, false).GetType() == GeomAbs_Plane)
        return {}; // All of a plane is alike, and its edges may have no curves in its parameters.
    const BRepAdaptor_Curve2d curve(edge, face);
    return curve.Value((curve.FirstParameter() + curve.LastParameter()) / 2);
}

Vec3 normalAt(const TopoDS_Face& face, const gp_Pnt2d& place) {
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    BRepAdaptor_Surface(face, false).D1(place.X(), place.Y(), point, du, dv);
    return vec(du.Crossed(dv).XYZ()).unit() * (face.Orientation() == TopAbs_REVERSED ? -1 : 1);
}

Plane planeFacing(Vec3 normal, Vec3 point) {
    Plane plane = Plane::upright(normal);
    plane = plane.raised(plane.heightOf(point));
    plane.normal = plane.normal * (plane.normal.dot(normal) < 0 ? -1 : 1);
    return plane;
}

std::vector<WallRing> wallRings(const TopoDS_Shape& solid, const Adjacency& adjacency) {
    TopTools_IndexedMapOfShape faces;
    TopExp::MapShapes(solid, TopAbs_FACE, faces);
    std::map<std::array<long, 3>, Bundle> bundles;
    for (int index = 1; index <= faces.Extent(); ++index) {
        const TopoDS_Face& face = TopoDS::Face(faces(index));
        for (TopExp_Explorer edges(BRepTools::OuterWire(face), TopAbs_EDGE); edges.More(); edges.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
            const std::optional<Vec3> direction = directionOf(edge);
            if (!direction)
                continue;
            // A slanted reference keeps directions along the axes from flipping with noise.
            const Vec3 way = *direction * (direction->dot({0.31, 0.53, 0.79}) < 0 ? -1e3 : 1e3);
            Bundle& bundle = bundles[{std::lround(way.x), std::lround(way.y), std::lround(way.z)}];
            if (!std::exchange(bundle.isExact,
                               bundle.isExact || BRepAdaptor_Curve(edge).GetType() == GeomAbs_Line))
                bundle.axis = *direction;
            bundle.joints[index].push_back(
                {edge, pointsOn(edge)[2], faces.FindIndex(adjacency.across(edge, face))});
        }
    }
    std::vector<WallRing> rings;
    for (auto& [key, bundle] : bundles) {
        for (double* part : {&bundle.axis.x, &bundle.axis.y, &bundle.axis.z})
            *part = std::abs(*part) < (bundle.isExact ? 1e-9 : 1e-5) ? 0 : *part;
        std::vector<WallRing> found = RingWalker(bundle, faces).rings();
        joinStoreys(found, adjacency);
        rings.insert(rings.end(), found.begin(), found.end());
    }
    return rings;
}

} // namespace tessera
