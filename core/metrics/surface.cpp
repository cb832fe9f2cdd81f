#include "metrics/surface.h"

#include <span>

namespace tessera {
namespace {

constexpr size_t leafSize = 4;

Vec3 lesser(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

Vec3 greater(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

double squared(Vec3 v) {
    return v.dot(v);
}

/// From the nearest point of a triangle to a point.
Vec3 offsetFrom(const std::array<Vec3, 3>& corners, Vec3 normal, Vec3 point) {
    Vec3 offset = normal * ((point - corners[0]).dot(normal) / squared(normal));
    double least = Box2::far;
    for (size_t i = 0; i < 3; ++i) {
        const Vec3 side = corners[(i + 1) % 3] - corners[i];
        const Vec3 away = point - corners[i];
        if (side.cross(away).dot(normal) >= 0)
            continue;
        if (const Vec3 aside = away - side * std::clamp(away.dot(side) / squared(side), 0.0, 1.0);
            squared(aside) < least) {
            least = squared(aside);
            offset = aside;
        }
    }
    return offset;
}

} // namespace

Surface::Surface(const Mesh& mesh) {
    for (size_t i = 0; i < mesh.triangles.size(); ++i)
        if (const auto [a, b, c] = mesh.cornersOf(i); squared((b - a).cross(c - a)) > 0)
            m_triangles.push_back({a, b, c});
    split(0, m_triangles.size());
}

void Surface::split(size_t begin, size_t end) {
    const auto triangles = std::span(m_triangles).subspan(begin, end - begin);
    const auto middleOf = [](const Triangle& t) { return t[0] + t[1] + t[2]; };
    constexpr Vec3 far{Box2::far, Box2::far, Box2::far};
    Node node{far, far * -1, begin, end};
    Node middles = node;
    for (const Triangle& t : triangles) {
        node.min = lesser(lesser(node.min, t[0]), lesser(t[1], t[2]));
        node.max = greater(greater(node.max, t[0]), greater(t[1], t[2]));
        middles = {lesser(middles.min, middleOf(t)), greater(middles.max, middleOf(t))};
    }
    const size_t index = m_nodes.size();
    m_nodes.push_back(node);
    if (triangles.size() <= leafSize)
        return;
    const Vec3 size = middles.max - middles.min;
    const Vec3 axis = size.x >= std::max(size.y, size.z) ? Vec3{1, 0, 0}
                      : size.y >= size.z                 ? Vec3{0, 1, 0}
                                                         : Vec3{0, 0, 1};
    const size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + std::ptrdiff_t(half), {},
                             [&](const Triangle& t) { return middleOf(t).dot(axis); });
    split(begin, begin + half);
    m_nodes[index].second = m_nodes.size();
    split(begin + half, end);
}

void Surface::search(size_t index, Vec3 point, Nearest& nearest) const {
    constexpr double tie = 1 + 1e-6;
    const Node& node = m_nodes[index];
    if (node.second != 0) {
        const auto gapTo = [&](size_t child) {
            return squared(greater(greater(m_nodes[child].min - point, point - m_nodes[child].max), {}));
        };
        const auto [first, last] =
            std::minmax({std::pair(gapTo(index + 1), index + 1), std::pair(gapTo(node.second), node.second)});
        for (const auto& [gap, child] : {first, last})
            if (gap < nearest.squared * tie && nearest.squared > nearest.enough)
                search(child, point, nearest);
        return;
    }
    for (size_t i = node.begin; i < node.end; ++i) {
        const Triangle& t = m_triangles[i];
        const Vec3 normal = (t[1] - t[0]).cross(t[2] - t[0]);
        const Vec3 offset = offsetFrom(t, normal, point);
        if (squared(offset) > nearest.squared * tie)
            continue;
        // At an edge or a corner, the face that looks most squarely at the point tells the side.
        const double lean = offset.dot(normal) / std::sqrt(squared(normal));
        if (squared(offset) * tie < nearest.squared || std::abs(lean) > std::abs(nearest.lean))
            nearest = {squared(offset), lean, i, nearest.enough};
    }
}

double Surface::distanceTo(Vec3 point) const {
    Nearest nearest;
    search(0, point, nearest);
    return std::copysign(std::sqrt(nearest.squared), nearest.lean);
}

double Surface::farthestOf(const std::vector<Mesh::Xyz>& points) const {
    // Points that are nearer than single precision can tell lie on the surface.
    const double noise = 1e-14 * (squared(m_nodes.front().min) + squared(m_nodes.front().max));
    double most = 0;
    Nearest nearest;
    for (const Mesh::Xyz& point : points) {
        const Triangle& last = m_triangles.at(nearest.triangle);
        const Vec3 offset = offsetFrom(last, (last[1] - last[0]).cross(last[2] - last[0]), toVec3(point));
        nearest = {squared(offset), 0, nearest.triangle, std::max(most, noise)};
        search(0, toVec3(point), nearest);
        most = std::max(most, nearest.squared);
    }
    return std::sqrt(most);
}

} // namespace tessera
