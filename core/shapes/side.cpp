#include "shapes/side.h"

namespace tessera {
namespace {

/// The points at equal distances either side of `foot`. Near misses count as touching.
std::vector<Vec2> pairAbout(Vec2 foot, Vec2 along, double squaredDistance, double radius) {
    const double noise = 1e-12 * radius * radius;
    if (squaredDistance < noise)
        return squaredDistance < -noise ? std::vector<Vec2>() : std::vector{foot};
    return {foot - along * std::sqrt(squaredDistance), foot + along * std::sqrt(squaredDistance)};
}

} // namespace

Side Side::through(Vec2 from, Vec2 mid, Vec2 to) {
    const double sweep = 2 * (mid - from).angleTo(to - mid);
    return {from, to, std::abs(sweep) < 1e-7 ? 0 : sweep};
}

double Side::radius() const {
    return chord().length() / (2 * std::abs(std::sin(sweep / 2)));
}

Vec2 Side::centre() const {
    return (from + to) * 0.5 + chord().left() * (0.5 / std::tan(sweep / 2));
}

Vec2 Side::at(double share) const {
    if (share == 0 || share == 1)
        return share == 0 ? from : to;
    if (!isArc())
        return from + chord() * share;
    return from +
           chord().rotated(sweep * (share - 1) / 2) * (std::sin(sweep * share / 2) / std::sin(sweep / 2));
}

double Side::shareOf(Vec2 point) const {
    if (!isArc())
        return (point - from).dot(chord()) / chord().dot(chord());
    return 0.5 + (chord().left() * -sweep).angleTo(point - centre()) / sweep;
}

double Side::reach(Vec2 direction) const {
    const double ends = std::max(from.dot(direction), to.dot(direction));
    if (!isArc() || std::abs((chord().left() * -sweep).angleTo(direction)) > std::abs(sweep) / 2)
        return ends;
    return centre().dot(direction) + radius();
}

std::vector<Vec2> carrierCrossings(const Side& one, const Side& other) {
    if (!one.isArc() && !other.isArc()) {
        const double skew = one.chord().cross(other.chord());
        if (std::abs(skew) < 1e-10 * one.length() * other.length())
            return {};
        return {one.from + one.chord() * ((other.from - one.from).cross(other.chord()) / skew)};
    }
    if (!one.isArc())
        return carrierCrossings(other, one);
    const Vec2 centre = one.centre();
    const double radius = one.radius();
    if (!other.isArc()) {
        const Vec2 foot = other.at(other.shareOf(centre));
        return pairAbout(foot, other.heading(0), radius * radius - (foot - centre).dot(foot - centre),
                         radius);
    }
    const Vec2 apart = other.centre() - centre;
    if (apart.length() < 1e-9 * radius)
        return {};
    const double along =
        (apart.dot(apart) + radius * radius - std::pow(other.radius(), 2)) / (2 * apart.length());
    return pairAbout(centre + apart.unit() * along, apart.unit().left(), radius * radius - along * along,
                     radius);
}

std::vector<Vec2> crossings(const Side& one, const Side& other, double slack) {
    std::vector<Vec2> points = carrierCrossings(one, other);
    std::erase_if(points, [&](Vec2 point) {
        return (one.nearest(point) - point).length() > slack ||
               (other.nearest(point) - point).length() > slack;
    });
    return points;
}

double distanceBetween(const Side& one, const Side& other) {
    if (!crossings(one, other, 1e-12 * (one.length() + other.length())).empty())
        return 0;
    double least = Box2::far;
    for (const auto& [a, b] : {std::pair(one, other), std::pair(other, one)}) {
        const auto tryPoint = [&](Vec2 point) {
            least = std::min(least, (b.nearest(point) - point).length());
        };
        tryPoint(a.from);
        tryPoint(a.to);
        if (!a.isArc())
            continue;
        // Between the ends, an arc is nearest where its normal is the other side's too.
        const Vec2 normal = b.isArc() ? b.centre() - a.centre() : b.chord().left();
        tryPoint(a.nearest(a.centre() + normal));
        tryPoint(a.nearest(a.centre() - normal));
    }
    return least;
}

} // namespace tessera
