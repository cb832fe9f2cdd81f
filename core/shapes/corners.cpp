#include "shapes/corners.h"

#include "support/error.h"
#include "support/numbers.h"

namespace tessera {
namespace {

using std::numbers::pi;

constexpr double smooth = 1e-3;

Error misfit(const CornerCut& cut) {
    return Error(tr("A corner size of %1 mm does not fit on these sides.").arg(shortNumber(cut.size)));
}

/// The share of a side at which it is a straight distance from its start.
double shareAway(const Side& side, double distance) {
    return side.isArc() ? 2 * std::asin(distance / (2 * side.radius())) / std::abs(side.sweep)
                        : distance / side.length();
}

/// What takes the place of the corner between two sides.
std::vector<Side> bridge(const Side& in, const Side& out, const CornerCut& cut) {
    const Vec2 corner = out.from;
    const double turn = in.heading(1).angleTo(out.heading(0));
    if (cut.kind == CornerCut::Fillet) {
        const double inward = -std::copysign(cut.size, turn);
        const std::vector<Vec2> centres = carrierCrossings(in.offset(inward), out.offset(inward));
        if (centres.empty())
            throw misfit(cut);
        const Vec2 centre =
            std::ranges::min(centres, {}, [&](Vec2 point) { return (point - corner).length(); });
        const Vec2 from = in.at(in.shareOf(centre));
        const Vec2 to = out.at(out.shareOf(centre));
        return {{from, to, (from - centre).angleTo(to - centre)}};
    }
    const bool inIsLevel = std::abs(in.heading(1).x) >= std::abs(out.heading(0).x);
    const double other = cut.upright > 0 ? cut.upright : cut.size;
    const Vec2 from = in.at(1 - shareAway(in, inIsLevel ? cut.size : other));
    const Vec2 to = out.at(shareAway(out, inIsLevel ? other : cut.size));
    const double inside = (from - corner).angleTo(to - corner);
    switch (cut.kind) {
    case CornerCut::Step:
        return {{from, from + to - corner}, {from + to - corner, to}};
    case CornerCut::Scallop:
        return {{from, to, inside}};
    case CornerCut::Dogbone:
        return {{from, to, inside - std::copysign(2 * pi, inside)}};
    default:
        return {{from, to}};
    }
}

} // namespace

std::vector<size_t> sharpCorners(const Contour& contour) {
    std::vector<size_t> corners;
    for (size_t i = 0; i < contour.sides.size() && !contour.oval; ++i)
        if (std::abs(contour.turnAt(i)) > smooth)
            corners.push_back(i);
    return corners;
}

Contour cutCorners(const Contour& contour, const std::vector<std::pair<size_t, CornerCut>>& cuts) {
    const size_t count = contour.sides.size();
    std::vector<std::vector<Side>> bridges(count);
    for (const auto& [corner, cut] : cuts) {
        if (!(cut.size > 0) || cut.upright < 0)
            throw misfit(cut);
        bridges[corner] = bridge(contour.before(corner), contour.sides[corner], cut);
    }
    std::vector<Side> sides;
    for (size_t i = 0; i < count; ++i) {
        const Side& side = contour.sides[i];
        const std::vector<Side>& next = bridges[(i + 1) % count];
        const double start = bridges[i].empty() ? 0 : side.shareOf(bridges[i].back().to);
        const double end = next.empty() ? 1 : side.shareOf(next.front().from);
        if (!(start > -1e-9 && start <= end + 1e-9 && end < 1 + 1e-9))
            throw misfit(cuts.front().second);
        sides.insert(sides.end(), bridges[i].begin(), bridges[i].end());
        sides.push_back(side.between(start, end));
    }
    return Contour::of(sides);
}

Contour unfilleted(const Contour& contour) {
    std::vector<Side> sides;
    for (size_t i = 0; i < contour.sides.size(); ++i) {
        const Side& side = contour.sides[i];
        const size_t next = (i + 1) % contour.sides.size();
        const bool isFillet = side.isArc() && std::abs(side.sweep) < pi - smooth &&
                              !contour.before(i).isArc() && !contour.sides[next].isArc() &&
                              std::abs(contour.turnAt(i)) < 10 * smooth &&
                              std::abs(contour.turnAt(next)) < 10 * smooth;
        const std::vector<Vec2> corner =
            isFillet ? carrierCrossings(contour.before(i), contour.sides[next]) : std::vector<Vec2>();
        if (corner.empty())
            sides.push_back(side);
        else
            sides.insert(sides.end(), {{side.from, corner[0]}, {corner[0], side.to}});
    }
    return contour.oval ? contour : Contour::of(sides);
}

} // namespace tessera
