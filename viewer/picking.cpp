#include "viewer/picking.h"

#include <span>

namespace tessera {
namespace {

struct Hit {
    Vec3 point;
    Vec3 normal;
};

using Facets = std::vector<std::array<Vec3, 3>>;

/// The triangles that lines of sight within `reach` of a point may meet.
Facets facetsNear(const Mesh& mesh, const Orbit& orbit, Vec3 through, double reach) {
    const Vec3 right = orbit.right();
    const Vec3 up = orbit.up();
    std::vector<std::uint8_t> beyond(
        mesh.points.size()); // A bit for each side of the square that it reaches.
    std::ranges::transform(mesh.points, beyond.begin(), [&](const Mesh::Xyz& point) {
        const Vec2 seen{(toVec3(point) - through).dot(right), (toVec3(point) - through).dot(up)};
        return int(seen.x > reach) + 2 * int(seen.x < -reach) + 4 * int(seen.y > reach) +
               8 * int(seen.y < -reach);
    });
    Facets near;
    for (size_t i = 0; const auto& [a, b, c] : mesh.triangles) {
        if ((beyond[a] & beyond[b] & beyond[c]) == 0)
            near.push_back(mesh.cornersOf(i));
        ++i;
    }
    return near;
}

/// Where the line of sight through a point first meets one of them.
std::optional<Hit> cast(const Facets& facets, Vec3 through, Vec3 towardEye) {
    std::optional<Hit> nearest;
    for (const std::array<Vec3, 3>& corners : facets) {
        const Vec3 a = corners[0] - through;
        const Vec3 b = corners[1] - through;
        const Vec3 c = corners[2] - through;
        const double u = b.cross(c).dot(towardEye);
        const double v = c.cross(a).dot(towardEye);
        const double w = a.cross(b).dot(towardEye);
        if (u < 0 || v < 0 || w < 0 || u + v + w == 0)
            continue;
        const Vec3 point = through + (a * u + b * v + c * w) * (1 / (u + v + w));
        if (!nearest || (point - nearest->point).dot(towardEye) > 0)
            nearest = {point, (b - a).cross(c - a).unit()};
    }
    return nearest;
}

/// The point of a rim that is nearest a line, given by a point and its direction.
Vec3 nearestOnRim(std::span<const Vec3> rim, Vec3 point, Vec3 direction) {
    const auto flat = [&](Vec3 v) { return v - direction * v.dot(direction); };
    Vec3 nearest = rim.front();
    double least = Box2::far;
    for (size_t i = 0; i < rim.size(); ++i) {
        const Vec3 side = rim[(i + 1) % rim.size()] - rim[i];
        const double share = flat(point - rim[i]).dot(flat(side)) / (flat(side).dot(flat(side)) + 1e-30);
        const Vec3 candidate = rim[i] + side * std::clamp(share, 0.0, 1.0);
        if (const Vec3 away = flat(candidate - point); away.dot(away) < least) {
            least = away.dot(away);
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace

Pick pickAt(const Mesh& mesh, const std::vector<LoopShape>& loops, const Orbit& orbit, Vec3 through,
            double reach) {
    if (mesh.points.empty())
        return {};
    const Vec3 eye = orbit.towardEye();
    const Facets facets = facetsNear(mesh, orbit, through, reach);
    const std::optional<Hit> hit = cast(facets, through, eye);
    const auto [min, max] = mesh.bounds();
    const double facet = 2e-3 * (max - min).length(); // How far triangles may lie from the true surface.
    Pick pick{.point = hit ? std::optional(hit->point) : std::nullopt};
    double least = reach;
    for (const LoopShape& loop : loops) {
        for (const Vec3 end : {Vec3(), loop.depth}) {
            const Vec3 point = nearestOnRim(loop.rim, through - end, eye) + end;
            const double away = (point - through).cross(eye).length();
            const std::optional<Hit> cover = away < least ? cast(facets, point, eye) : std::nullopt;
            if (away < least && (!cover || (cover->point - point).dot(eye) < 2 * facet)) {
                least = away;
                pick.loop = loop.id;
            }
        }
    }
    if (!hit || !pick.loop.isEmpty())
        return pick;
    least = facet;
    for (const LoopShape& loop : loops) {
        const double depth = loop.depth.length();
        if (depth == 0 || std::abs(hit->normal.dot(loop.depth)) > 0.2 * depth)
            continue;
        const Vec3 away = hit->point - nearestOnRim(loop.rim, hit->point, loop.depth.unit());
        const double down = away.dot(loop.depth) / depth;
        if (const double aside = away.cross(loop.depth).length() / depth;
            aside < least && down > 0 && down < depth) {
            least = aside;
            pick.loop = loop.id;
        }
    }
    return pick;
}

std::optional<Vec3> snapAt(const Mesh& mesh, const Orbit& orbit, Vec3 through, double reach) {
    const Vec3 eye = orbit.towardEye();
    const Facets facets = facetsNear(mesh, orbit, through, reach);
    std::optional<Vec3> nearest;
    if (const std::optional<Hit> hit = cast(facets, through, eye))
        nearest = hit->point;
    const double slack = reach / 2;
    for (const auto& [a, b] : mesh.edges) {
        const Vec3 point =
            nearestOnRim(std::array{toVec3(mesh.points[a]), toVec3(mesh.points[b])}, through, eye);
        const double away = (point - through).cross(eye).length();
        // Of edges that lie behind one another, the front one.
        if (away > reach + 1e-9 || (nearest && away > reach - 1e-9 && (point - *nearest).dot(eye) < 0))
            continue;
        if (const std::optional<Hit> cover = cast(facets, point, eye);
            !cover || (cover->point - point).dot(eye) < slack)
            std::tie(reach, nearest) = std::pair(away, point);
    }
    return nearest;
}

} // namespace tessera
