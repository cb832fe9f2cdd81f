#include "metrics/alignment.h"

namespace tessera {
namespace {

struct Round {
    int raysPerSide;
    size_t mostKept;
    double margin; ///< What falls further than this behind the best is dropped.
};

constexpr std::array<Round, 3> rounds{{{24, 24, 0.12}, {64, 6, 0.025}, {192, 6, 5e-4}}};

} // namespace

const std::vector<Pose>& axisTurns() {
    static const std::vector<Pose> turns = [] {
        constexpr std::array<Vec3, 6> axes{
            {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
        std::vector<Pose> all;
        for (const Vec3 x : axes)
            for (const Vec3 y : axes)
                if (x.dot(y) == 0)
                    all.push_back({{x, y, x.cross(y)}});
        return all;
    }();
    return turns;
}

Aligner::Aligner(const Mesh& reference, const Moments& moments) : m_volume(moments.mass) {
    for (const Round& round : rounds)
        m_grids.emplace_back(reference, moments, round.raysPerSide);
}

std::vector<Placing> Aligner::best(const Mesh& mesh, double volume, const std::vector<Pose>& poses) const {
    std::vector<Placing> placings;
    for (const Pose& pose : poses)
        placings.push_back({pose});
    for (size_t i = 0; i < rounds.size(); ++i) {
        std::vector<double> overlaps;
        double best = 0;
        for (Placing& placing : placings) {
            const double posedVolume = volume * placing.pose.determinant();
            const bool mayLead =
                std::min(posedVolume / m_volume, m_volume / posedVolume) > best - rounds[i].margin;
            placing.overlap =
                mayLead ? overlapOf(m_grids[i].shareWithin(mesh, placing.pose), posedVolume, m_volume) : 0;
            best = std::max(best, placing.overlap);
            overlaps.push_back(placing.overlap);
        }
        std::ranges::sort(overlaps, std::greater());
        const double least = std::max(best - rounds[i].margin,
                                      overlaps[std::min(overlaps.size(), rounds[i].mostKept) - 1] - 1e-5);
        std::erase_if(placings, [&](const Placing& placing) { return placing.overlap < least; });
        placings.resize(std::min(placings.size(), 2 * rounds[i].mostKept));
    }
    return placings;
}

} // namespace tessera
