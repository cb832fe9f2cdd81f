#include "shapes/contour.h"

#include "part/loops.h"

namespace tessera {
namespace {

using std::numbers::pi;

constexpr int arcsPerEllipse = 48;

Vec2 exactTurn(double degrees) {
    const Vec2 unit = polar(1, degrees);
    return std::fmod(degrees, 90) == 0 ? Vec2{std::round(unit.x), std::round(unit.y)} : unit;
}

/// The area between an arc and its chord, with the sign of its sweep.
double segmentArea(const Side& side) {
    return side.isArc() ? std::pow(side.radius(), 2) * (side.sweep - std::sin(side.sweep)) / 2 : 0;
}

bool continues(const Side& first, const Side& second, double tolerance) {
    if (first.isArc() != second.isArc() || first.heading(1).dot(second.heading(0)) < 0)
        return false;
    if (first.isArc())
        return (first.centre() - second.centre()).length() < 10 * tolerance;
    return std::abs((second.to - first.from).unit().cross(first.chord())) < tolerance / 10;
}

} // namespace

Motion Motion::turning(double degrees, Vec2 pivot) {
    const Vec2 x = exactTurn(degrees);
    return by(-pivot).then({x, x.left(), pivot});
}

Motion Motion::scaling(double factor, Vec2 pivot) {
    return by(-pivot).then({{factor, 0}, {0, factor}, pivot});
}

Motion Motion::mirroring(Vec2 normal, Vec2 pivot) {
    return by(-pivot).then(
        {Vec2{1, 0} - normal * (2 * normal.x), Vec2{0, 1} - normal * (2 * normal.y), pivot});
}

Motion Motion::between(const Plane& from, const Plane& to) {
    const auto seen = [&](Vec3 axis) { return Vec2{axis.dot(to.xAxis), axis.dot(to.yAxis())}; };
    return {seen(from.xAxis), seen(from.yAxis()), to.toSketch(from.origin.value())};
}

Contour Contour::circle(Vec2 centre, double radius) {
    const Vec2 spoke{radius, 0};
    return {{{centre + spoke, centre - spoke, pi}, {centre - spoke, centre + spoke, pi}}};
}

Contour Contour::ellipse(const Oval& oval) {
    if (std::abs(oval.axis.length() - oval.across) < 1e-9 * oval.across)
        return circle(oval.centre, oval.across);
    const auto at = [&](double step) {
        const Vec2 unit = polar(1, 360 * step / arcsPerEllipse);
        return oval.centre + oval.axis * unit.x + oval.axis.unit().left() * (oval.across * unit.y);
    };
    Contour contour{{}, oval};
    for (int i = 0; i < arcsPerEllipse; ++i)
        contour.sides.push_back(Side::through(at(i), at(i + 0.5), at(i + 1)));
    return contour;
}

Contour Contour::polygon(const std::vector<Vec2>& corners) {
    std::vector<Side> sides;
    for (size_t i = 0; i < corners.size(); ++i)
        sides.push_back({corners[i], corners[(i + 1) % corners.size()]});
    return of(sides);
}

Contour Contour::box(Vec2 min, Vec2 max) {
    return polygon({min, {max.x, min.y}, max, {min.x, max.y}});
}

Contour Contour::of(std::vector<Side> sides) {
    double tolerance = 0;
    for (const Side& side : sides)
        tolerance += side.chord().length() * 2.5e-7;
    std::erase_if(sides, [&](const Side& side) { return !(side.chord().length() > tolerance); });
    for (size_t i = 0; i < sides.size() && sides.size() > 1;) {
        const size_t next = (i + 1) % sides.size();
        sides[next].from = sides[i].to;
        if (!continues(sides[i], sides[next], tolerance)) {
            ++i;
            continue;
        }
        if (sides.size() == 2 && sides[i].isArc())
            return circle(sides[i].centre(), sides[i].radius());
        sides[next] = {sides[i].from, sides[next].to, sides[i].sweep + sides[next].sweep};
        sides.erase(sides.begin() + std::ptrdiff_t(i));
    }
    Contour contour{sides.size() < 2 ? std::vector<Side>() : std::move(sides)};
    if (contour.area() < 0) {
        std::ranges::reverse(contour.sides);
        std::ranges::transform(contour.sides, contour.sides.begin(), &Side::reversed);
    }
    return contour;
}

Contour Contour::of(const Loop& loop) {
    std::vector<Side> sides;
    for (const Curve& curve : loop.curves) {
        if (const auto* round = std::get_if<Circle>(&curve.shape))
            return circle(round->centre.value(), round->radius.value());
        if (const auto* oval = std::get_if<Ellipse>(&curve.shape))
            return ellipse({oval->centre.value(), polar(oval->radiusX.value(), oval->angle.value()),
                            oval->radiusY.value()});
        const auto* arc = std::get_if<Arc>(&curve.shape);
        sides.push_back(arc ? Side::through(arc->start.value(), arc->mid.value(), arc->end.value())
                            : Side{startOf(curve).value(), endOf(curve).value()});
    }
    return of(sides);
}

Loop Contour::toLoop() const {
    // Sizes that were solved or turned should read as they were typed.
    const double grain = std::pow(10, std::ceil(std::log10(perimeter())) - 12);
    const auto clean = [grain](double value) {
        return std::round(value / grain) / std::round(1 / grain) + 0.0;
    };
    const auto point = [&](Vec2 place) { return Point{clean(place.x), clean(place.y)}; };
    if (oval)
        return {{Curve{Ellipse{point(oval->centre), clean(oval->axis.length()), clean(oval->across),
                               degrees(oval->axis.angle())}}}};
    if (isCircle())
        return circleLoop(point(sides[0].centre()), clean(sides[0].radius()));
    Loop loop;
    for (const Side& side : sides)
        loop.curves.push_back(side.isArc() ? Curve{Arc{point(side.from), point(side.at(0.5)), point(side.to)}}
                                           : Curve{Line{point(side.from), point(side.to)}});
    return loop;
}

Contour Contour::moved(const Motion& motion) const {
    if (oval)
        return ellipse(
            {motion(oval->centre), motion.ofDirection(oval->axis), oval->across * motion.x.length()});
    const bool mirrors = motion.x.cross(motion.y) < 0;
    Contour result;
    result.sides.reserve(sides.size());
    for (const Side& side : sides)
        result.sides.push_back(mirrors ? Side{motion(side.to), motion(side.from), side.sweep}
                                       : Side{motion(side.from), motion(side.to), side.sweep});
    if (mirrors)
        std::ranges::reverse(result.sides);
    return result;
}

std::vector<Vec2> Contour::points() const {
    std::vector<Vec2> all;
    for (const Side& side : sides) {
        const int steps = std::max(1, static_cast<int>(std::ceil(std::abs(side.sweep) / radians(6))));
        for (int i = 0; i < steps; ++i)
            all.push_back(side.at(double(i) / steps));
    }
    return all;
}

bool Contour::isCircle() const {
    return sides.size() == 2 && std::abs(sides[0].sweep - pi) < 1e-9 && std::abs(sides[1].sweep - pi) < 1e-9;
}

int Contour::arcCount() const {
    return isCircle() || oval ? 1 : static_cast<int>(std::ranges::count_if(sides, &Side::isArc));
}

int Contour::lineCount() const {
    return static_cast<int>(std::ssize(sides) - std::ranges::count_if(sides, &Side::isArc));
}

double Contour::turnAt(size_t side) const {
    return before(side).heading(1).angleTo(sides[side].heading(0));
}

double Contour::area() const {
    if (oval)
        return pi * oval->axis.length() * oval->across;
    double sum = 0;
    for (const Side& side : sides)
        sum += (side.from - sides[0].from).cross(side.chord()) / 2 + segmentArea(side);
    return sum;
}

double Contour::perimeter() const {
    double sum = 0;
    for (const Side& side : sides)
        sum += side.length();
    return sum;
}

Vec2 Contour::centroid() const {
    if (oval)
        return oval->centre;
    const Vec2 start = sides[0].from;
    Vec2 moment;
    for (const Side& side : sides) {
        moment = moment + (side.from + side.to - start * 2) * ((side.from - start).cross(side.chord()) / 6);
        if (side.isArc())
            moment = moment + (side.centre() - start) * segmentArea(side) -
                     side.chord().left() * (side.chord().dot(side.chord()) / 12);
    }
    return start + moment * (1 / area());
}

double Contour::reach(Vec2 direction) const {
    if (oval)
        return oval->centre.dot(direction) +
               Vec2{oval->axis.dot(direction), oval->across * oval->axis.unit().cross(direction)}.length();
    double most = -Box2::far;
    for (const Side& side : sides)
        most = std::max(most, side.reach(direction));
    return most;
}

Box2 Contour::bounds() const {
    return {{-reach({-1, 0}), -reach({0, -1})}, {reach({1, 0}), reach({0, 1})}};
}

const Side* Contour::mainArc() const {
    const Side* main = nullptr;
    double most = pi * 1.001;
    for (const Side& side : sides) {
        if (oval || side.sweep <= 0)
            continue;
        double sweep = 0;
        for (const Side& other : sides)
            if (other.sweep > 0 && (other.centre() - side.centre()).length() < 1e-5 * side.radius() &&
                std::abs(other.radius() - side.radius()) < 1e-5 * side.radius())
                sweep += other.sweep;
        if (sweep > most && sweep * side.radius() > perimeter() / 3) {
            most = sweep;
            main = &side;
        }
    }
    return main;
}

Vec2 Contour::centre() const {
    if (const Side* arc = mainArc())
        return arc->centre();
    const bool isEven = std::ranges::all_of(sides, [&](const Side& side) {
        return !side.isArc() && std::abs(side.length() - sides[0].length()) < 1e-4 * side.length();
    });
    return isEven || (lineCount() == 3 && arcCount() == 0) ? centroid() : bounds().centre();
}

bool Contour::contains(Vec2 point) const {
    double winding = 0;
    for (const Side& side : sides) {
        const double angle = (side.from - point).angleTo(side.to - point);
        const bool wraps = angle * side.sweep < 0 && (point - side.centre()).length() < side.radius();
        winding += wraps ? angle + std::copysign(2 * pi, side.sweep) : angle;
    }
    return std::abs(winding) > pi;
}

double Contour::distanceTo(Vec2 point) const {
    double least = Box2::far;
    for (const Side& side : sides)
        least = std::min(least, (side.nearest(point) - point).length());
    return least;
}

bool Contour::isSimple() const {
    if (empty() || !(area() > tolerance() * perimeter()))
        return false;
    if (oval || isCircle())
        return true;
    const double slack = tolerance();
    for (size_t i = 0; i < sides.size(); ++i) {
        if (std::abs(turnAt(i)) > pi - 1e-6 && !sides[i].isArc() && !before(i).isArc())
            return false;
        for (size_t j = i + 1; j < sides.size(); ++j) {
            const bool follows = j == i + 1;
            const bool precedes = i == 0 && j + 1 == sides.size();
            const auto isJoint = [&](Vec2 point) {
                return (follows && (point - sides[i].to).length() < 1000 * slack) ||
                       (precedes && (point - sides[i].from).length() < 1000 * slack);
            };
            if (follows || precedes) {
                if (!std::ranges::all_of(crossings(sides[i], sides[j], slack), isJoint))
                    return false;
            } else if ((sides[i].from - sides[j].from).length() <
                           sides[i].length() + sides[j].length() + slack &&
                       distanceBetween(sides[i], sides[j]) < slack) {
                return false;
            }
        }
    }
    return true;
}

double distanceBetween(const Contour& one, const Contour& other) {
    std::vector<double> lengths;
    for (const Side& side : other.sides)
        lengths.push_back(side.length());
    double least = Box2::far;
    for (const Side& a : one.sides) {
        const double length = a.length();
        for (size_t i = 0; i < lengths.size() && least > 0; ++i)
            if ((a.from - other.sides[i].from).length() - length - lengths[i] < least)
                least = std::min(least, distanceBetween(a, other.sides[i]));
    }
    return least;
}

bool coincide(const Contour& one, const Contour& other, double tolerance) {
    const auto liesOn = [&](const Contour& a, const Contour& b) {
        return std::ranges::all_of(a.sides, [&](const Side& side) {
            return b.distanceTo(side.from) <= tolerance && b.distanceTo(side.at(0.5)) <= tolerance;
        });
    };
    return liesOn(one, other) && liesOn(other, one);
}

Relation relate(const Contour& one, const Contour& other, double gap) {
    const Box2 a = one.bounds();
    const Box2 b = other.bounds();
    if (std::max({a.min.x - b.max.x, b.min.x - a.max.x, a.min.y - b.max.y, b.min.y - a.max.y}) > gap)
        return Relation::Apart;
    if (distanceBetween(one, other) <= gap)
        return Relation::Meeting;
    return other.contains(one.sides[0].from)   ? Relation::Inside
           : one.contains(other.sides[0].from) ? Relation::Around
                                               : Relation::Apart;
}

bool keepApart(const std::vector<Contour>& contours, double gap) {
    std::vector<std::pair<Box2, const Contour*>> boxed;
    for (const Contour& contour : contours)
        boxed.emplace_back(contour.bounds(), &contour);
    std::ranges::sort(boxed, {}, [](const auto& entry) { return entry.first.min.x; });
    for (auto one = boxed.begin(); one != boxed.end(); ++one)
        for (auto other = one + 1; other != boxed.end() && other->first.min.x <= one->first.max.x + gap;
             ++other)
            if (one->first.meets(other->first, gap) &&
                relate(*one->second, *other->second, gap) != Relation::Apart)
                return false;
    return true;
}

} // namespace tessera
