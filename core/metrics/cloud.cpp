#include "metrics/cloud.h"

#include <nanoflann.hpp>

#include <numeric>

namespace tessera {
namespace {

/// The fractional part of a multiple of an irrational number, which fills 0 to 1 evenly.
double spread(double index, double irrational) {
    return 0.5 + index * irrational - std::floor(0.5 + index * irrational);
}

/// Calls `take` with an item for each of `count` even steps through the sum of the weights, and how far into
/// it.
template <class Take>
void stepThrough(const std::vector<double>& weights, int count, int draw, const Take& take) {
    const double total = std::reduce(weights.begin(), weights.end());
    double passed = 0;
    size_t item = 0;
    for (int i = 0; i < count && total > 0; ++i) {
        const double at = total * (i + spread(draw, 0.381966011)) / count;
        while (item + 1 < weights.size() && passed + weights[item] <= at)
            passed += weights[item++];
        take(item, std::min((at - passed) / weights[item], 1.0));
    }
}

/// What nanoflann fills in. It starts from a guess, which spares most of the search.
struct Closest {
    using DistanceType = float;
    float squared = 0;
    std::uint32_t index = 0;

    float worstDist() const { return squared; }
    bool full() const { return true; }
    void sort() {}
    bool addPoint(float distance, std::uint32_t point) {
        if (distance < squared)
            *this = {distance, point};
        return true;
    }
};

} // namespace

Points surfaceSamples(const Mesh& mesh, int count, int draw) {
    const auto corner = [&](size_t triangle, size_t i) { return mesh.cornersOf(triangle)[i]; };
    std::vector<double> areas(mesh.triangles.size());
    for (size_t i = 0; i < areas.size(); ++i)
        areas[i] = (corner(i, 1) - corner(i, 0)).cross(corner(i, 2) - corner(i, 0)).length();
    Points points;
    stepThrough(areas, count, draw, [&](size_t i, double share) {
        const double across = spread(double(points.size()) + 0.37 * draw, 0.618033989);
        const Vec3 edge = corner(i, 1) * (1 - across) + corner(i, 2) * across;
        points.push_back(toXyz(corner(i, 0) + (edge - corner(i, 0)) * std::sqrt(share)));
    });
    return points;
}

Points edgeSamples(const Mesh& mesh, int count, int draw) {
    const auto end = [&](size_t edge, size_t i) { return toVec3(mesh.points[mesh.edges[edge][i]]); };
    std::vector<double> lengths(mesh.edges.size());
    for (size_t i = 0; i < lengths.size(); ++i)
        lengths[i] = (end(i, 1) - end(i, 0)).length();
    Points points;
    stepThrough(lengths, count, draw, [&](size_t i, double share) {
        points.push_back(toXyz(end(i, 0) + (end(i, 1) - end(i, 0)) * share));
    });
    return points;
}

struct Cloud::Index {
    Points points;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Index>, Index, 3> tree;

    explicit Index(Points given) : points(std::move(given)), tree(3, *this, {24}) {}
    size_t kdtree_get_point_count() const { return points.size(); }
    float kdtree_get_pt(size_t index, size_t axis) const { return points[index][axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

Cloud::Cloud(Points points) : m_index(std::make_unique<Index>(std::move(points))) {}
Cloud::Cloud(Cloud&&) noexcept = default;
Cloud& Cloud::operator=(Cloud&&) noexcept = default;
Cloud::~Cloud() = default;

const Points& Cloud::points() const {
    return m_index->points;
}

float Cloud::squaredDistanceTo(const Mesh::Xyz& point, std::uint32_t& nearest) const {
    const Vec3 away = toVec3(point) - toVec3(points()[nearest]);
    Closest closest{static_cast<float>(away.dot(away)), nearest};
    m_index->tree.findNeighbors(closest, point.data());
    nearest = closest.index;
    return closest.squared;
}

} // namespace tessera
