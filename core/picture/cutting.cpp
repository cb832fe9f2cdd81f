#include "picture/cutting.h"

#include <map>

namespace tessera {
namespace {

/// Both triangles on an edge get exactly the same point.
Vec3 crossing(Vec3 one, Vec3 other, const Plane& plane) {
    if (plane.heightOf(one) > 0)
        std::swap(one, other);
    return one + (other - one) * (plane.heightOf(one) / (plane.heightOf(one) - plane.heightOf(other)));
}

std::uint32_t addPoint(Mesh& mesh, Vec3 point) {
    mesh.points.push_back(toXyz(point));
    return static_cast<std::uint32_t>(mesh.points.size() - 1);
}

/// A cut from its lower end to its upper.
struct Rise {
    Vec2 low;
    Vec2 high;
    int winding = 0;

    Vec2 at(double y) const { return {std::lerp(low.x, high.x, (y - low.y) / (high.y - low.y)), y}; }
};

/// Sweeps upward, and calls `fill` for each trapezoid of material. Unlike a triangulation of loops, it minds
/// neither bodies that touch nor cracks.
void sweep(std::vector<Rise> rises, const std::function<void(const std::array<Vec2, 4>&)>& fill) {
    std::vector<double> levels;
    for (const Rise& rise : rises)
        levels.insert(levels.end(), {rise.low.y, rise.high.y});
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    std::ranges::sort(rises, {}, [](const Rise& rise) { return rise.low.y; });

    std::vector<const Rise*> active;
    std::map<std::pair<const Rise*, const Rise*>, double> open; // Each with the level where it began.
    auto next = rises.begin();
    for (size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        std::erase_if(active, [&](const Rise* rise) { return rise->high.y <= y; });
        for (; next != rises.end() && next->low.y <= y; ++next)
            active.push_back(&*next);
        const double middle = (y + levels[std::min(i + 1, levels.size() - 1)]) / 2;
        std::ranges::sort(active, {}, [&](const Rise* rise) { return rise->at(middle).x; });

        decltype(open) continued;
        const Rise* left = nullptr;
        for (int winding = 0; const Rise* rise : active) {
            left = winding == 0 ? rise : left;
            winding += rise->winding;
            if (winding == 0 && !continued.insert(open.extract({left, rise})).inserted)
                continued[{left, rise}] = y;
        }
        for (const auto& [sides, begin] : std::exchange(open, std::move(continued)))
            fill({sides.first->at(begin), sides.second->at(begin), sides.second->at(y), sides.first->at(y)});
    }
}

} // namespace

Cuts cutsOf(const Mesh& mesh, const Plane& plane) {
    Cuts cuts;
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        const std::array<Vec3, 3> corners = mesh.cornersOf(i);
        std::array<std::optional<Vec2>, 2> ends;
        for (size_t k = 0; k < 3; ++k) {
            const Vec3 next = corners[(k + 1) % 3];
            if (const bool isInFront = plane.heightOf(corners[k]) > 0;
                isInFront != (plane.heightOf(next) > 0))
                ends[size_t(isInFront)] = plane.toSketch(crossing(corners[k], next, plane));
        }
        if (ends[0] && ends[1])
            cuts.emplace_back(*ends[0], *ends[1]);
    }
    return cuts;
}

Mesh behind(const Mesh& mesh, const Plane& plane) {
    Mesh kept{.points = mesh.points, .normals = mesh.normals, .colours = mesh.colours};
    const auto isKept = [&](std::uint32_t point) { return plane.heightOf(toVec3(mesh.points[point])) <= 0; };
    const auto between = [&](std::uint32_t a, std::uint32_t b) {
        const Vec3 from = toVec3(mesh.points[a]);
        const Vec3 point = crossing(from, toVec3(mesh.points[b]), plane);
        const double share = (point - from).length() / (toVec3(mesh.points[b]) - from).length();
        if (!mesh.normals.empty())
            kept.normals.push_back(
                toXyz(toVec3(mesh.normals[a]) * (1 - share) + toVec3(mesh.normals[b]) * share));
        if (!mesh.colours.empty())
            kept.colours.push_back(mesh.colours[share < 0.5 ? a : b]);
        return addPoint(kept, point);
    };
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        std::array<std::uint32_t, 4> polygon{};
        size_t corners = 0;
        for (size_t k = 0; k < 3; ++k) {
            const std::uint32_t from = mesh.triangles[i][k];
            const std::uint32_t to = mesh.triangles[i][(k + 1) % 3];
            if (isKept(from))
                polygon[corners++] = from;
            if (isKept(from) != isKept(to))
                polygon[corners++] = between(from, to);
        }
        for (size_t k = 2; k < corners; ++k)
            kept.triangles.push_back({polygon[0], polygon[k - 1], polygon[k]});
        while (kept.faceEnds.size() < mesh.faceEnds.size() && mesh.faceEnds[kept.faceEnds.size()] <= i + 1)
            kept.faceEnds.push_back(static_cast<std::uint32_t>(kept.triangles.size()));
    }
    for (const auto& [a, b] : mesh.edges)
        if (isKept(a) || isKept(b))
            kept.edges.push_back({isKept(a) ? a : between(a, b), isKept(b) ? b : between(a, b)});
    return kept;
}

Mesh capOf(const Mesh& mesh, const Plane& plane) {
    Mesh cap;
    std::vector<Rise> rises;
    for (const auto& [from, to] : cutsOf(mesh, plane)) {
        cap.edges.push_back({addPoint(cap, plane.toWorld(from)), addPoint(cap, plane.toWorld(to))});
        if (from.y != to.y)
            rises.push_back(from.y < to.y ? Rise{from, to, 1} : Rise{to, from, -1});
    }
    sweep(std::move(rises), [&](const std::array<Vec2, 4>& corners) {
        const auto first = static_cast<std::uint32_t>(cap.points.size());
        for (const Vec2 corner : corners)
            addPoint(cap, plane.toWorld(corner));
        cap.triangles.insert(cap.triangles.end(),
                             {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    });
    return cap;
}

void append(Mesh& mesh, const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(mesh.points.size());
    mesh.points.insert(mesh.points.end(), other.points.begin(), other.points.end());
    for (const auto& [a, b, c] : other.triangles)
        mesh.triangles.push_back({first + a, first + b, first + c});
    for (const auto& [a, b] : other.edges)
        mesh.edges.push_back({first + a, first + b});
    mesh.normals.clear();
    mesh.colours.clear();
}

} // namespace tessera
