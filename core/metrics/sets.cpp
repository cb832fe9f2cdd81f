#include "metrics/sets.h"

#include "support/parallel.h"

#include <numeric>
#include <set>

namespace tessera {
namespace {

constexpr int samplesPerShape = 2000;
constexpr int nodes = 28;

std::vector<double> occupancy(const std::vector<Points>& set) {
    std::vector<double> shares(size_t(nodes) * nodes * nodes);
    const auto node = [](float value) {
        return std::clamp<long>(std::lround((value + 1) / 2 * (nodes - 1)), 0, nodes - 1);
    };
    for (const Points& points : set)
        for (const Mesh::Xyz& point : points)
            shares[(node(point[0]) * nodes + node(point[1])) * nodes + node(point[2])] += 1;
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= total;
    return shares;
}

double divergenceOf(const std::vector<double>& p, const std::vector<double>& q) {
    const auto entropy = [](double share) { return share > 0 ? -share * std::log2(share) : 0; };
    double sum = 0;
    for (size_t i = 0; i < p.size(); ++i)
        sum += entropy((p[i] + q[i]) / 2) - (entropy(p[i]) + entropy(q[i])) / 2;
    return sum;
}

/// The squared Chamfer distance, or something above `bound` as soon as it is sure to be.
double chamfer(const Cloud& a, const Cloud& b, double bound, size_t stride = 1) {
    const size_t count = std::min(a.points().size(), b.points().size());
    double sum = 0;
    std::array<std::uint32_t, 2> nearest{};
    for (size_t i = 0; i < count && sum * double(stride) <= bound * double(count); i += stride) {
        const size_t at = i * 1009 % count; // Neighbours in the list are neighbours in space.
        sum +=
            b.squaredDistanceTo(a.points()[at], nearest[0]) + a.squaredDistanceTo(b.points()[at], nearest[1]);
    }
    return sum * double(stride) / double(count);
}

/// Rough distances give an order in which the exact ones can mostly be cut short.
std::pair<size_t, double> nearest(const Cloud& cloud, const std::vector<Cloud>& others) {
    std::vector<std::pair<double, size_t>> order;
    for (size_t i = 0; i < others.size(); ++i)
        order.emplace_back(chamfer(cloud, others[i], Box2::far, 250), i);
    std::ranges::sort(order);
    std::pair<size_t, double> best{0, Box2::far};
    for (const auto& [rough, i] : order)
        if (const double distance = chamfer(cloud, others[i], best.second); distance < best.second)
            best = {i, distance};
    return best;
}

} // namespace

Points setSamples(const Mesh& mesh) {
    Points points = surfaceSamples(mesh, samplesPerShape);
    float largest = 0;
    for (const Mesh::Xyz& point : points)
        largest = std::max({largest, std::abs(point[0]), std::abs(point[1]), std::abs(point[2])});
    for (Mesh::Xyz& point : points)
        point = toXyz(toVec3(point) * (1 / largest));
    return points;
}

SetScores scoreSets(const std::vector<Points>& generated, const std::vector<Points>& references) {
    const std::vector<Cloud> made(generated.begin(), generated.end());
    const std::vector<Cloud> truths(references.begin(), references.end());
    std::vector<size_t> covered(made.size());
    std::vector<double> distances(truths.size());
    forEachInParallel(made.size(), [&](size_t i) { covered[i] = nearest(made[i], truths).first; });
    forEachInParallel(truths.size(), [&](size_t i) { distances[i] = nearest(truths[i], made).second; });
    return {double(std::set(covered.begin(), covered.end()).size()) / double(truths.size()),
            std::reduce(distances.begin(), distances.end()) / double(truths.size()),
            divergenceOf(occupancy(generated), occupancy(references))};
}

} // namespace tessera
