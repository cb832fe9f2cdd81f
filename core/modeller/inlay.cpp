#include "modeller/inlay.h"

#include "modeller/flat_curves.h"
#include "modeller/wall_rings.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Builder.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <map>

namespace tessera {
namespace {

/// OpenCASCADE takes points this near for one.
constexpr double sameHeight = 1e-7;
constexpr double squareness = 1e-11;

/// Something of the body, in the frame of the pegs.
struct Extent {
    Box2 box;
    double low = Box2::far;
    double high = -Box2::far;

    Extent(const TopoDS_Shape& shape, const Plane& frame) {
        const Box3 world = boxOf(shape);
        for (const double x : {world.min.x, world.max.x})
            for (const double y : {world.min.y, world.max.y})
                for (const double z : {world.min.z, world.max.z}) {
                    box.add(frame.toSketch({x, y, z}));
                    low = std::min(low, frame.heightOf({x, y, z}));
                    high = std::max(high, frame.heightOf({x, y, z}));
                }
    }
};

struct Border {
    TopoDS_Shape wire;
    Box2 box;
    std::optional<Contour> sides; ///< In no order. They are found when a peg comes near.
};

struct Obstacle {
    enum Kind { Level, Upright, Other };
    TopoDS_Face face;
    Extent extent;
    Kind kind = Other;
    bool facesUp = false;
    std::vector<Border> borders;
};

/// Where a peg passes through a face.
struct Crossing {
    double height = 0;
    size_t face = 0;
    bool facesUp = false;
};

/// The body as it is seen along the pegs.
class Footing {
public:
    Footing(const TopoDS_Shape& shape, const Plane& frame)
        : m_frame(frame), m_gap(2e-5 * extentOf(shape) + 1e-5) {
        for (const TopoDS_Shape& face : subShapes(shape, TopAbs_FACE))
            obstacles.push_back(obstacleOf(TopoDS::Face(face)));
    }

    double gap() const { return m_gap; }

    /// From the bottom up. Nothing if anything else is in the way.
    std::optional<std::vector<Crossing>> crossingsOf(const Contour& outline, double low, double high) {
        const Box2 box = outline.bounds();
        std::vector<Crossing> found;
        for (size_t i = 0; i < obstacles.size(); ++i) {
            Obstacle& obstacle = obstacles[i];
            if (!obstacle.extent.box.meets(box, m_gap) || obstacle.extent.low > high + m_gap ||
                obstacle.extent.high < low - m_gap)
                continue;
            const std::optional<bool> covers = coversClearly(obstacle, outline, box);
            if (!covers)
                return {};
            if (*covers)
                found.push_back({obstacle.extent.low, i, obstacle.facesUp});
        }
        std::ranges::sort(found, {}, &Crossing::height);
        return found;
    }

    std::vector<Obstacle> obstacles;

private:
    Obstacle obstacleOf(const TopoDS_Face& face) const {
        Obstacle obstacle{face, {face, m_frame}};
        const BRepAdaptor_Surface surface(face, false);
        if (surface.GetType() == GeomAbs_Plane) {
            const Vec3 normal = normalAt(face, {});
            obstacle.facesUp = normal.dot(m_frame.normal) > 0;
            obstacle.kind = normal.cross(m_frame.normal).length() < squareness  ? Obstacle::Level
                            : std::abs(normal.dot(m_frame.normal)) < squareness ? Obstacle::Upright
                                                                                : Obstacle::Other;
            if (obstacle.kind == Obstacle::Level)
                obstacle.extent.low = obstacle.extent.high = m_frame.heightOf(vec(surface.Value(0, 0).XYZ()));
        } else if (surface.GetType() == GeomAbs_Cylinder &&
                   vec(surface.Cylinder().Axis().Direction().XYZ()).cross(m_frame.normal).length() <
                       squareness) {
            obstacle.kind = Obstacle::Upright;
        }
        return obstacle;
    }

    /// Whether the outline lies within the face. Nothing if it comes near an edge, or has one inside it.
    std::optional<bool> coversClearly(Obstacle& obstacle, const Contour& outline, const Box2& box) const {
        if (obstacle.kind == Obstacle::Other)
            return {};
        if (obstacle.borders.empty())
            for (TopExp_Explorer wires(obstacle.face, TopAbs_WIRE); wires.More(); wires.Next())
                obstacle.borders.push_back({wires.Current(), Extent(wires.Current(), m_frame).box});
        bool covers = false;
        for (Border& border : obstacle.borders) {
            if (!border.box.meets(box, m_gap))
                continue;
            if (!border.sides)
                border.sides = sidesOfWire(border.wire);
            if (border.sides->empty() || distanceBetween(outline, *border.sides) < m_gap ||
                outline.contains(border.sides->sides[0].from))
                return {};
            covers =
                covers != (obstacle.kind == Obstacle::Level && border.sides->contains(outline.sides[0].from));
        }
        return covers;
    }

    Contour sidesOfWire(const TopoDS_Shape& wire) const {
        Contour all;
        for (TopExp_Explorer edges(wire, TopAbs_EDGE); edges.More(); edges.Next())
            std::ranges::copy(sidesOf(TopoDS::Edge(edges.Current()), m_frame, m_gap / 10),
                              std::back_inserter(all.sides));
        return all;
    }

    Plane m_frame;
    double m_gap;
};

/// A stretch of a peg that changes the body. An end that lies on a face is open.
struct Plug {
    std::array<double, 2> heights;
    std::array<std::optional<size_t>, 2> faces;
};

std::optional<std::vector<Plug>> plugsOf(const std::vector<Crossing>& crossings, double low, double high,
                                         Combine how, double gap) {
    if (crossings.empty())
        return {};
    std::vector<Plug> plugs;
    for (size_t i = 0; i <= crossings.size(); ++i) {
        const Crossing* under = i > 0 ? &crossings[i - 1] : nullptr;
        const Crossing* over = i < crossings.size() ? &crossings[i] : nullptr;
        if (under && over && under->facesUp == over->facesUp)
            return {};
        if ((over ? over->facesUp : !under->facesUp) != (how == Combine::Cut))
            continue;
        Plug plug{{low, high}};
        if (under && under->height > low - sameHeight)
            std::tie(plug.heights[0], plug.faces[0]) = std::pair(under->height, under->face);
        if (over && over->height < high + sameHeight)
            std::tie(plug.heights[1], plug.faces[1]) = std::pair(over->height, over->face);
        const double length = plug.heights[1] - plug.heights[0];
        if (length < sameHeight)
            continue;
        if (length < gap || (under && !plug.faces[0]) || (over && !plug.faces[1]))
            return {}; // It ends just short of a face.
        plugs.push_back(plug);
    }
    return plugs;
}

/// The faces that the body gains, and the loops that its own faces gain.
struct Gains {
    std::vector<TopoDS_Shape> faces;
    std::map<size_t, std::vector<TopoDS_Shape>> loops;
    double volume = 0;

    bool take(const Body& piece, const Plug& plug, const Plane& frame, Combine how) {
        int open = 0;
        for (const TopoDS_Shape& face :
             subShapes(how == Combine::Cut ? piece.shape.Reversed() : piece.shape, TopAbs_FACE)) {
            const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
            const auto isAt = [&](size_t end) {
                return plug.faces[end] && surface.GetType() == GeomAbs_Plane &&
                       std::abs(vec(surface.Plane().Axis().Direction().XYZ()).dot(frame.normal)) > 0.5 &&
                       std::abs(frame.heightOf(vec(surface.Value(0, 0).XYZ())) - plug.heights[end]) <=
                           sameHeight;
            };
            if (!isAt(0) && !isAt(1)) {
                faces.push_back(face);
                continue;
            }
            for (const TopoDS_Shape& wire : subShapes(face, TopAbs_WIRE)) {
                loops[*plug.faces[size_t(isAt(1))]].push_back(wire);
                ++open;
            }
        }
        volume += how == Combine::Cut ? -piece.volume : piece.volume;
        return open == int(plug.faces[0].has_value()) + int(plug.faces[1].has_value());
    }
};

TopoDS_Shape assembled(const std::vector<Obstacle>& own, const Gains& gains) {
    const BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (size_t i = 0; i < own.size(); ++i) {
        TopoDS_Shape face = own[i].face;
        if (const auto gained = gains.loops.find(i); gained != gains.loops.end()) {
            face = face.EmptyCopied();
            for (const std::vector<TopoDS_Shape>& wires :
                 {subShapes(own[i].face, TopAbs_WIRE), gained->second})
                for (const TopoDS_Shape& wire : wires)
                    builder.Add(face, wire);
        }
        builder.Add(shell, face);
    }
    for (const TopoDS_Shape& face : gains.faces)
        builder.Add(shell, face);
    shell.Closed(true);
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    builder.Add(solid, shell);
    return solid;
}

} // namespace

std::optional<Body> inlaid(const Body& body, const std::vector<Body>& tools, Combine how) {
    const auto standsAlike = [&](const Body& tool) {
        return tool.peg && (tool.peg->plane.normal - tools.front().peg->plane.normal).length() < squareness;
    };
    if (how == Combine::Intersect || tools.empty() || !std::ranges::all_of(tools, standsAlike) ||
        subShapes(body.shape, TopAbs_SHELL).size() != 1)
        return {};
    const Plane& frame = tools.front().peg->plane;
    std::vector<Contour> outlines;
    for (const Body& tool : tools)
        outlines.push_back(tool.peg->outline.moved(Motion::between(tool.peg->plane, frame)));
    Footing footing(body.shape, frame);
    if (!keepApart(outlines, footing.gap()))
        return {};

    Gains gains;
    for (size_t i = 0; i < tools.size(); ++i) {
        const Peg& peg = *tools[i].peg;
        const double base = frame.heightOf(peg.plane.origin.value());
        const auto crossings = footing.crossingsOf(outlines[i], base + peg.low, base + peg.high);
        const auto plugs = crossings
                               ? plugsOf(*crossings, base + peg.low, base + peg.high, how, footing.gap())
                               : std::nullopt;
        if (!plugs)
            return {};
        for (const Plug& plug : *plugs)
            if (const std::optional<Body> piece = peg.between(plug.heights[0] - base, plug.heights[1] - base);
                !piece || !gains.take(*piece, plug, frame, how))
                return {};
    }
    return Body{assembled(footing.obstacles, gains), body.volume + gains.volume};
}

} // namespace tessera
