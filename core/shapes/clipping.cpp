#include "shapes/clipping.h"

namespace tessera {
namespace {

/// The stretches of `contour` that lie inside or outside `cutter`. Each is judged just to one side of itself,
/// so that a side which both share is kept at most once.
std::vector<Side> piecesOf(const Contour& contour, const Contour& cutter, bool inside, bool keepsShared,
                           double slack) {
    std::vector<Side> pieces;
    for (const Side& side : contour.sides) {
        std::vector<double> cuts{0, 1};
        for (const Side& blade : cutter.sides) {
            for (const Vec2 point : crossings(side, blade, slack))
                cuts.push_back(std::clamp(side.shareOf(point), 0.0, 1.0));
            if ((side.nearest(blade.from) - blade.from).length() < slack)
                cuts.push_back(std::clamp(side.shareOf(blade.from), 0.0, 1.0));
        }
        std::ranges::sort(cuts);
        for (size_t i = 1; i < cuts.size(); ++i) {
            if ((cuts[i] - cuts[i - 1]) * side.length() < slack)
                continue;
            const Side piece = side.between(cuts[i - 1], cuts[i]);
            const Vec2 middle = piece.at(0.5);
            const bool within = cutter.contains(middle - piece.outward(0.5) * slack);
            const bool isShared = within != cutter.contains(middle + piece.outward(0.5) * slack);
            if (isShared ? keepsShared && within == inside : within == inside)
                pieces.push_back(piece);
        }
    }
    return pieces;
}

Contour clip(const Contour& one, bool oneInside, const Contour& other, bool otherInside) {
    if (one.empty() || other.empty() || one.oval || other.oval)
        return {};
    const double slack = one.tolerance() / 10;
    std::vector<Side> pieces = piecesOf(one, other, oneInside, true, slack);
    const size_t own = pieces.size();
    for (const Side& piece : piecesOf(other, one, otherInside, false, slack))
        pieces.push_back(oneInside == otherInside ? piece : piece.reversed());
    if (own == 0 || pieces.size() == own)
        return {};
    for (auto next = pieces.begin() + 1; next != pieces.end(); ++next) {
        const auto gap = [&](const Side& side) { return (side.from - (next - 1)->to).length(); };
        std::iter_swap(next, std::ranges::min_element(next, pieces.end(), {}, gap));
        if (gap(*next) > 100 * slack)
            return {};
    }
    return Contour::of(pieces);
}

} // namespace

Contour united(const Contour& one, const Contour& other) {
    return clip(one, false, other, false);
}

Contour without(const Contour& one, const Contour& other) {
    return clip(one, false, other, true);
}

} // namespace tessera
