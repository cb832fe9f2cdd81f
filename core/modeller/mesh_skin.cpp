#include "modeller/mesh_skin.h"

#include "modeller/profiles.h"
#include "modeller/wall_rings.h"

#include <BRep_Builder.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>

#include <unordered_map>

namespace tessera {
namespace {

constexpr double skinTolerance = 1e-7;

std::uint64_t keyOfEnds(size_t from, size_t to) {
    return std::uint64_t(from) << 32 | to;
}

/// Makes each vertex and each edge once.
class Framework {
public:
    explicit Framework(const std::vector<Vec3>& points) : m_points(points), m_vertices(points.size()) {}

    TopoDS_Wire wireThrough(const std::vector<size_t>& ring) {
        TopoDS_Wire wire;
        m_builder.MakeWire(wire);
        for (size_t from = ring.back(); const size_t to : ring) {
            m_builder.Add(wire, from < to ? edge(from, to) : edge(to, from).Reversed());
            from = to;
        }
        wire.Closed(true);
        return wire;
    }

private:
    TopoDS_Shape vertex(size_t point) {
        if (m_vertices[point].IsNull())
            m_builder.MakeVertex(m_vertices[point], xyz(m_points[point]), skinTolerance);
        return m_vertices[point];
    }

    TopoDS_Shape edge(size_t from, size_t to) {
        TopoDS_Edge& made = m_edges[keyOfEnds(from, to)];
        if (made.IsNull()) {
            const Vec3 way = m_points[to] - m_points[from];
            m_builder.MakeEdge(made, new Geom_Line(xyz(m_points[from]), xyz(way)), skinTolerance);
            m_builder.Add(made, vertex(from));
            m_builder.Add(made, vertex(to).Reversed());
            m_builder.Range(made, 0, way.length());
        }
        return made;
    }

    BRep_Builder m_builder;
    const std::vector<Vec3>& m_points;
    std::vector<TopoDS_Vertex> m_vertices;
    std::unordered_map<std::uint64_t, TopoDS_Edge> m_edges;
};

} // namespace

template <class Takes>
std::vector<size_t> MeshSkin::spread(size_t seed, const Takes& takes) const {
    std::vector<size_t> taken;
    if (takes(seed))
        taken.push_back(seed);
    for (size_t next = 0; next < taken.size(); ++next)
        for (size_t k = 0; k < 3; ++k)
            if (const size_t beyond = m_twins[3 * taken[next] + k] / 3; takes(beyond))
                taken.push_back(beyond);
    return taken;
}

std::optional<MeshSkin> MeshSkin::of(const Poly_Triangulation& triangles) {
    MeshSkin skin;
    for (int i = 1; i <= triangles.NbNodes(); ++i)
        skin.m_points.push_back(vec(triangles.Node(i).XYZ()));
    for (int i = 1; i <= triangles.NbTriangles(); ++i)
        for (int k = 1; k <= 3; ++k)
            skin.m_starts.push_back(triangles.Triangle(i)(k) - 1);

    const std::vector<size_t>& starts = skin.m_starts;
    std::unordered_map<std::uint64_t, size_t> sides(starts.size());
    for (size_t side = 0; side < starts.size(); ++side)
        if (!sides.try_emplace(keyOfEnds(starts[side], starts[after(side)]), side).second)
            return {};
    for (size_t side = 0; side < starts.size(); ++side) {
        const auto twin = sides.find(keyOfEnds(starts[after(side)], starts[side]));
        if (twin == sides.end())
            return {};
        skin.m_twins.push_back(twin->second);
    }
    std::vector<char> isReached(starts.size() / 3);
    const auto isNew = [&](size_t triangle) { return std::exchange(isReached[triangle], 1) == 0; };
    const bool isSound =
        skin.spread(0, isNew).size() == isReached.size() && skin.volume() > skinTolerance * skin.area();
    return isSound ? std::optional(std::move(skin)) : std::nullopt;
}

Vec3 MeshSkin::normalOf(size_t triangle) const {
    const Vec3 corner = startOf(3 * triangle);
    return (startOf(3 * triangle + 1) - corner).cross(startOf(3 * triangle + 2) - corner);
}

double MeshSkin::volume() const {
    double sum = 0;
    for (size_t triangle = 0; 3 * triangle < m_starts.size(); ++triangle)
        sum += normalOf(triangle).dot(startOf(3 * triangle) - m_points.front());
    return sum / 6;
}

double MeshSkin::area() const {
    double sum = 0;
    for (size_t triangle = 0; 3 * triangle < m_starts.size(); ++triangle)
        sum += normalOf(triangle).length();
    return sum / 2;
}

std::optional<std::vector<MeshSkin::Facet>> MeshSkin::facets() const {
    // The largest triangles know their planes best.
    std::vector<std::pair<double, size_t>> seeds;
    for (size_t triangle = 0; 3 * triangle < m_starts.size(); ++triangle)
        seeds.emplace_back(-normalOf(triangle).length(), triangle);
    std::ranges::sort(seeds);

    std::vector<Facet> facets;
    std::vector<size_t> ownerOfTriangle(seeds.size()); // A facet's number, from 1.
    std::vector<size_t> ownerOfPoint(m_points.size());
    std::vector<char> isTraced(m_starts.size());
    for (const size_t seed : seeds | std::views::values) {
        if (ownerOfTriangle[seed] != 0)
            continue;
        Facet& facet = facets.emplace_back(normalOf(seed).unit());
        const size_t number = facets.size();
        const auto isInPlane = [&](size_t side) {
            return std::abs((startOf(side) - startOf(3 * seed)).dot(facet.normal)) < skinTolerance / 4;
        };
        const std::vector<size_t> triangles = spread(seed, [&](size_t triangle) {
            const bool joins =
                ownerOfTriangle[triangle] == 0 && normalOf(triangle).dot(facet.normal) >= 0 &&
                std::ranges::all_of(std::views::iota(3 * triangle, 3 * triangle + 3), isInPlane);
            if (joins)
                ownerOfTriangle[triangle] = number;
            return joins;
        });
        const auto isBorder = [&](size_t side) { return ownerOfTriangle[m_twins[side] / 3] != number; };
        for (size_t i = 0; i < 3 * triangles.size(); ++i) {
            Ring ring;
            for (size_t side = 3 * triangles[i / 3] + i % 3; isBorder(side) && isTraced[side] == 0;) {
                isTraced[side] = 1;
                ring.push_back(m_starts[side]);
                if (std::exchange(ownerOfPoint[ring.back()], number) == number)
                    return {};
                for (side = after(side); !isBorder(side);)
                    side = after(m_twins[side]);
            }
            if (!ring.empty())
                facet.rings.push_back(std::move(ring));
        }
        if (facet.rings.empty())
            return {};
    }
    return facets;
}

void MeshSkin::straighten(std::vector<Facet>& facets) const {
    std::vector<int> rings(m_points.size());
    std::vector<int> straightRings(m_points.size());
    for (const Facet& facet : facets) {
        for (const Ring& ring : facet.rings) {
            for (size_t i = 0; i < ring.size(); ++i) {
                const Vec3 in = m_points[ring[i]] - m_points[ring[(i + ring.size() - 1) % ring.size()]];
                const Vec3 out = m_points[ring[(i + 1) % ring.size()]] - m_points[ring[i]];
                ++rings[ring[i]];
                straightRings[ring[i]] += int(in.cross(out).length() < 1e-12 * in.dot(out));
            }
        }
    }
    for (Facet& facet : facets)
        for (Ring& ring : facet.rings)
            std::erase_if(ring, [&](size_t point) { return rings[point] == 2 && straightRings[point] == 2; });
}

std::optional<Body> MeshSkin::body() const {
    std::optional<std::vector<Facet>> found = facets();
    if (!found)
        return {};
    straighten(*found);
    const BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    Framework framework(m_points);
    std::vector<TopoDS_Shape> intricate; // Where triangles overlap, the borders of these may cross.
    for (const auto& [normal, rings] : *found) {
        TopoDS_Face face;
        builder.MakeFace(face, new Geom_Plane(xyz(m_points[rings[0][0]]), xyz(normal)), skinTolerance);
        for (const Ring& ring : rings)
            builder.Add(face, framework.wireThrough(ring));
        builder.Add(shell, face);
        if (rings.size() > 1 || rings[0].size() > 4)
            intricate.push_back(face);
    }
    if (!intricate.empty() && !isValid(compoundOf(intricate)))
        return {};
    shell.Closed(true);
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    builder.Add(solid, shell);
    return Body{solid, volume()};
}

} // namespace tessera
