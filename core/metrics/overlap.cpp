#include "metrics/overlap.h"

#include <numeric>
#include <span>

namespace tessera {
namespace {

/// Sums over simplices: tetrahedra from the mesh's first point, or the triangles themselves.
Moments momentsOf(const Mesh& mesh, bool isSolid) {
    Moments moments;
    if (mesh.points.empty())
        return moments;
    const Vec3 apex = toVec3(mesh.points.front());
    const double corners = isSolid ? 4 : 3;
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        auto [a, b, c] = mesh.cornersOf(i);
        a = a - apex, b = b - apex, c = c - apex;
        const double mass = isSolid ? a.cross(b).dot(c) / 6 : (b - a).cross(c - a).length() / 2;
        const Vec3 sum = a + b + c;
        moments.mass += mass;
        moments.centroid = moments.centroid + sum * (mass / corners);
        for (const Vec3 v : {a, b, c, sum})
            for (size_t row = 0; const double part : {v.x, v.y, v.z})
                moments.covariance[row] =
                    moments.covariance[row] + v * (part * mass / (corners * (corners + 1))),
                ++row;
    }
    const Vec3 mean = moments.centroid * (1 / moments.mass);
    for (size_t row = 0; const double part : {mean.x, mean.y, mean.z})
        moments.covariance[row] = moments.covariance[row] * (1 / moments.mass) - mean * part, ++row;
    moments.centroid = apex + mean;
    return moments;
}

/// The inverse of the covariance's Cholesky factor, and then a turn by no round angle.
Pose evening(const Moments& moments) {
    const auto& [x, y, z] = moments.covariance;
    const auto root = [&](double value) { return std::sqrt(std::max(value, 1e-12 * (x.x + y.y + z.z))); };
    const double a = root(x.x);
    const double b = root(y.y - std::pow(x.y / a, 2));
    const double shear = (y.z - x.y * x.z / (a * a)) / b;
    const Pose factor{
        {{{a, 0, 0}, {x.y / a, b, 0}, {x.z / a, shear, root(z.z - std::pow(x.z / a, 2) - shear * shear)}}},
        moments.centroid};
    const Vec3 along = Vec3{0.4619, 0.5711, 0.6786}.unit();
    const Vec3 across = along.cross({0.8321, -0.2113, 0.1377}).unit();
    return factor.inverse().then({{across, along.cross(across), along}});
}

/// Calls `hit` with the number of each ray that meets a triangle, the depth, and 1 going out or -1 going in.
template <class Hit>
void castRays(const Mesh& mesh, const Pose& toGrid, int side, const Hit& hit) {
    thread_local std::vector<Vec3> points;
    points.resize(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(),
                           [&](const Mesh::Xyz& point) { return toGrid(toVec3(point)); });
    const auto firstFrom = [side](double value) {
        return side - static_cast<int>(side - std::clamp(value, 0.0, double(side)));
    };
    for (const auto& triangle : mesh.triangles) {
        const Vec3* a = &points[triangle[0]];
        const Vec3* b = &points[triangle[1]];
        const Vec3* c = &points[triangle[2]];
        const Vec3 normal = (*b - *a).cross(*c - *a);
        if (b->y < a->y)
            std::swap(a, b);
        if (c->y < b->y)
            std::swap(b, c);
        if (b->y < a->y)
            std::swap(a, b);
        const int end = firstFrom(c->y);
        if (firstFrom(a->y) == end || normal.z == 0)
            continue;
        const double slopeX = -normal.x / normal.z;
        const double slopeY = -normal.y / normal.z;
        const double sign = normal.z > 0 ? 1 : -1;
        // Neighbours work out a shared edge alike, from its lower end, so no ray slips between them.
        const auto slopeOf = [](const Vec3* from, const Vec3* to) {
            return (to->x - from->x) / (to->y - from->y);
        };
        const std::array slopes{slopeOf(a, c), slopeOf(a, b), slopeOf(b, c)};
        for (int y = firstFrom(a->y); y < end; ++y) {
            const int one = firstFrom(a->x + (y - a->y) * slopes[0]);
            const int other =
                firstFrom(y < b->y ? a->x + (y - a->y) * slopes[1] : b->x + (y - b->y) * slopes[2]);
            for (int x = std::min(one, other); x < std::max(one, other); ++x)
                hit(y * side + x, static_cast<float>(a->z + slopeX * (x - a->x) + slopeY * (y - a->y)), sign);
        }
    }
}

} // namespace

Moments Moments::ofSolid(const Mesh& mesh) {
    return momentsOf(mesh, true);
}

Moments Moments::ofSurface(const Mesh& mesh) {
    return momentsOf(mesh, false);
}

RayGrid::RayGrid(const Mesh& mesh, const Moments& moments, int raysPerSide)
    : m_side(raysPerSide), m_toGrid(evening(moments)), m_starts(size_t(m_side) * m_side + 1) {
    Box2 box;
    for (const Mesh::Xyz& point : mesh.points)
        box.add({m_toGrid(toVec3(point)).x, m_toGrid(toVec3(point)).y});
    const Vec2 scale{m_side / box.size().x, m_side / box.size().y};
    m_toGrid = m_toGrid.then({{{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, 1}}},
                              {-box.min.x * scale.x - 0.5, -box.min.y * scale.y - 0.5, 0}});

    std::vector<std::uint32_t> ends(m_starts.size());
    castRays(mesh, m_toGrid, m_side, [&](int ray, float, double) { ++ends[ray]; });
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
    std::vector<std::pair<float, int>> hits(ends.back());
    castRays(mesh, m_toGrid, m_side,
             [&](int ray, float depth, double sign) { hits[ends[ray]++] = {depth, int(sign)}; });

    m_depths.reserve(hits.size());
    double struck = 0;
    for (size_t ray = 0, begin = 0; ray + 1 < m_starts.size(); begin = ends[ray++]) {
        const auto along = std::span(hits).subspan(begin, ends[ray] - begin);
        std::ranges::sort(along);
        int within = 0;
        for (const auto& [depth, sign] : along)
            if (const int before = std::exchange(within, within - sign); (before > 0) != (within > 0))
                m_depths.push_back(depth);
        struck += int(!along.empty());
        m_leakage += int(within != 0);
        if (within != 0)
            m_depths.resize(m_starts[ray]);
        m_starts[ray + 1] = static_cast<std::uint32_t>(m_depths.size());
    }
    for (size_t i = 0; i < m_depths.size(); i += 2)
        m_length += m_depths[i + 1] - m_depths[i];
    m_leakage /= std::max(struck, 1.0);
}

double RayGrid::shareWithin(const Mesh& other, const Pose& pose) const {
    // What lies before the other's way out, less what lies before its way in, is inside both.
    double shared = 0;
    castRays(other, pose.then(m_toGrid), m_side, [&](int ray, float depth, double sign) {
        float before = 0;
        for (std::uint32_t i = m_starts[ray]; i < m_starts[ray + 1]; i += 2)
            before += std::clamp(depth, m_depths[i], m_depths[i + 1]) - m_depths[i];
        shared += sign * before;
    });
    return m_length > 0 ? std::clamp(shared / m_length, 0.0, 1.0) : 0;
}

double overlapOf(double share, double firstVolume, double secondVolume) {
    const double common = std::min(share * secondVolume, firstVolume);
    return common / (firstVolume + secondVolume - common);
}

} // namespace tessera
