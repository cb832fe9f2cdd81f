#include "metrics/deviation.h"

#include "picture/drawing.h"
#include "support/numbers.h"
#include "support/parallel.h"

#include <unordered_map>

namespace tessera {
namespace {

constexpr double stepsAcross = 140;
constexpr size_t mostPoints = 150000;

/// Halves the longest sides, and those along which the deviation bends, until all are short.
class Refiner {
public:
    Refiner(const Mesh& mesh, const Pose& pose, const Surface& other)
        : m_pose(pose), m_other(other), m_result{mesh} {
        const double size = (mesh.bounds().second - mesh.bounds().first).length();
        m_shortest = size / stepsAcross;
        m_result.noise = m_result.range = 5e-4 * size;
        m_result.values.resize(mesh.points.size());
        forEachInParallel(mesh.points.size(),
                          [&](size_t i) { m_result.values[i] = valueAt(mesh.points[i]); });
    }

    Deviation refine() {
        Mesh& mesh = m_result.mesh;
        for (std::vector<Triangle> waiting = std::exchange(mesh.triangles, {}); !waiting.empty();)
            for (const Triangle& triangle : std::exchange(waiting, {}))
                split(triangle, waiting);
        for (const float value : m_result.values)
            m_result.range = std::max<double>(m_result.range, std::abs(value));
        return std::move(m_result);
    }

private:
    using Triangle = std::array<std::uint32_t, 3>;

    float valueAt(const Mesh::Xyz& point) const {
        return static_cast<float>(m_other.distanceTo(m_pose(toVec3(point))));
    }

    std::uint32_t middleOf(std::uint32_t a, std::uint32_t b) {
        Mesh& mesh = m_result.mesh;
        const auto [entry, isNew] =
            m_middles.try_emplace(std::uint64_t(std::min(a, b)) << 32 | std::max(a, b), mesh.points.size());
        if (isNew) {
            mesh.points.push_back(toXyz((toVec3(mesh.points[a]) + toVec3(mesh.points[b])) * 0.5));
            mesh.normals.push_back(toXyz((toVec3(mesh.normals[a]) + toVec3(mesh.normals[b])).unit()));
            m_result.values.push_back(valueAt(mesh.points.back()));
        }
        return entry->second;
    }

    void split(Triangle t, std::vector<Triangle>& waiting) {
        Mesh& mesh = m_result.mesh;
        const auto length = [&](size_t i) {
            return (toVec3(mesh.points[t[i]]) - toVec3(mesh.points[t[(i + 1) % 3]])).length();
        };
        const std::array lengths{length(0), length(1), length(2)};
        const auto longest = std::ranges::max_element(lengths);
        std::ranges::rotate(t, t.begin() + (longest - lengths.begin()));
        const auto [low, high] =
            std::minmax({m_result.values[t[0]], m_result.values[t[1]], m_result.values[t[2]]});
        const bool isEven = high - low < m_result.noise;
        if (*longest < (isEven ? 4 : 1) * m_shortest || mesh.points.size() > mostPoints) {
            mesh.triangles.push_back(t);
            return;
        }
        const std::uint32_t middle = middleOf(t[0], t[1]);
        waiting.insert(waiting.end(), {{t[0], middle, t[2]}, {middle, t[1], t[2]}});
    }

    const Pose& m_pose;
    const Surface& m_other;
    Deviation m_result;
    double m_shortest = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> m_middles;
};

} // namespace

Deviation Deviation::of(const Mesh& mesh, const Pose& pose, const Surface& other) {
    return Refiner(mesh, pose, other).refine();
}

Rgba Deviation::colourAt(double share) {
    const Rgba& end = share > 0 ? extraColour : missingColour;
    Rgba colour = matchColour;
    for (size_t c = 0; c < 3; ++c)
        colour[c] = static_cast<std::uint8_t>(
            std::lerp(colour[c], end[c], std::sqrt(std::min(std::abs(share), 1.0))));
    return colour;
}

Mesh Deviation::asMap() const {
    Mesh map = mesh;
    for (const float value : values)
        map.colours.push_back(colourAt(std::abs(value) < noise ? 0 : value / range));
    return map;
}

Mesh Deviation::outside(Rgba colour, bool only) const {
    Mesh marked = mesh;
    for (const float value : values)
        marked.colours.push_back(only || value > noise ? colour : matchColour);
    if (only) {
        marked.edges.clear();
        std::erase_if(marked.triangles,
                      [&](const auto& t) { return values[t[0]] + values[t[1]] + values[t[2]] < 3 * noise; });
    }
    return marked;
}

std::vector<double> Deviation::histogram(int bins) const {
    std::vector<double> shares(bins);
    const double area = Moments::ofSurface(mesh).mass;
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [a, b, c] = mesh.cornersOf(i);
        for (const std::uint32_t point : mesh.triangles[i]) {
            const double share = std::abs(values[point]) < noise ? 0 : values[point] / range;
            shares[std::lround((share + 1) / 2 * (bins - 1))] += (b - a).cross(c - a).length() / 6 / area;
        }
    }
    return shares;
}

Picture Deviation::picture(int side) const {
    constexpr int legendHeight = 50;
    constexpr int margin = 12;
    constexpr Rgba paper{255, 255, 255, 255};
    constexpr Rgba ink{40, 44, 52, 255};
    Picture map = drawMesh(asMap(), side);
    Picture whole(side, side + legendHeight, paper);
    for (size_t i = 0; i < map.pixels.size(); ++i)
        for (size_t c = 0; c < 3; ++c)
            whole.pixels[i][c] =
                static_cast<std::uint8_t>(std::lerp(paper[c], map.pixels[i][c], map.pixels[i][3] / 255.0));
    for (int x = margin; x < side - margin; ++x)
        for (int y = side + 4; y < side + 18; ++y)
            whole.at(x, y) = colourAt(2.0 * (x - margin) / (side - 2 * margin) - 1);
    const double grain = std::pow(10, std::floor(std::log10(range)) - 2);
    const QByteArray limit = shortNumber(std::round(range / grain) * grain).toLatin1();
    drawFigure(whole, margin, side + 24, '-' + limit, ink);
    drawFigure(whole, side / 2 - 3, side + 24, "0 mm", ink);
    drawFigure(whole, side - margin - 10 * int(limit.size()) - 6, side + 24, '+' + limit, ink);
    return whole;
}

} // namespace tessera
