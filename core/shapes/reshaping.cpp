#include "shapes/reshaping.h"

#include "shapes/caption.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera {
namespace {

using std::numbers::pi;

/// Moves what lies either side of the middle apart. Empty unless only lines along the direction cross there.
Contour pulledApart(const Contour& contour, Vec2 direction, double change) {
    const double middle = contour.reach(direction) - contour.extent(direction) / 2;
    const auto pull = [&](Vec2 point) {
        return point + direction * (point.dot(direction) > middle ? change / 2 : -change / 2);
    };
    std::vector<Side> sides;
    for (const Side& side : contour.sides) {
        const Side pulled{pull(side.from), pull(side.to), side.sweep};
        const double slack = contour.tolerance();
        const bool crosses =
            side.reach(direction) > middle - slack && -side.reach(-direction) < middle + slack;
        if (crosses && (side.isArc() || std::abs(side.heading(0).cross(direction)) > 1e-6))
            return {};
        if (pulled.chord().dot(side.chord()) < -slack)
            throw Error(tr("The loop cannot be made %1 mm shorter that way.").arg(shortNumber(-change)));
        sides.push_back(pulled);
    }
    return Contour::of(sides);
}

} // namespace

Contour offsetBy(const Contour& contour, double distance) {
    if (contour.oval)
        throw Error(tr("The offset of an ellipse is no ellipse. Give its new axes instead."));
    const auto vanished = [&] {
        return Error(tr("An offset of %1 mm leaves nothing of the loop's shape.")
                         .arg(shortNumber(std::abs(distance))));
    };
    std::vector<Side> carriers;
    for (const Side& side : contour.sides)
        if (!side.isArc() || side.radius() + std::copysign(1, side.sweep) * distance > contour.tolerance())
            carriers.push_back(side.offset(distance));
    if (carriers.size() < 2)
        throw vanished();

    std::vector<Vec2> joints;
    for (size_t i = 0; i < carriers.size(); ++i) {
        const Side& in = carriers[(i + carriers.size() - 1) % carriers.size()];
        const Vec2 near = (in.to + carriers[i].from) * 0.5;
        const std::vector<Vec2> points = (in.to - near).length() < 100 * contour.tolerance()
                                             ? std::vector{near}
                                             : carrierCrossings(in, carriers[i]);
        if (points.empty())
            throw vanished();
        joints.push_back(std::ranges::min(points, {}, [&](Vec2 point) { return (point - near).length(); }));
    }
    std::vector<Side> sides;
    for (size_t i = 0; i < carriers.size(); ++i) {
        const double start = carriers[i].shareOf(joints[i]);
        const double end = carriers[i].shareOf(joints[(i + 1) % joints.size()]);
        if (end < start - 1e-9)
            throw vanished();
        sides.push_back(carriers[i].between(start, end));
    }
    Contour result = Contour::of(sides);
    if (!result.isSimple())
        throw vanished();
    return result;
}

Contour stretched(const Contour& contour, Vec2 direction, double change) {
    const double length = contour.extent(direction) + change;
    const double across = contour.extent(direction.left());
    if (std::abs(change) < contour.tolerance())
        return contour;
    if (length <= contour.tolerance())
        throw Error(tr("The loop cannot be made %1 mm shorter that way.").arg(shortNumber(-change)));
    const Motion place{direction, direction.left(), contour.bounds().centre()};
    const Vec2 axis = longAxis(contour);
    const bool isAligned = contour.isCircle() || std::abs(axis.dot(direction) * axis.cross(direction)) < 1e-6;
    if (contour.oval && isAligned)
        return Contour::ellipse({contour.oval->centre, direction * (length / 2), across / 2});
    if (isAligned && ((contour.isCircle() && change > 0) || classOf(contour) == ShapeClass::Slot))
        return slotContour(length, across).moved(place);
    if (Contour pulled = pulledApart(contour, direction, change); !pulled.empty())
        return pulled;
    if (contour.arcCount() > 0)
        throw Error(tr("Stretching this loop one way would distort its arcs."));
    const Vec2 gain = direction * (length / (length - change) - 1);
    const Vec2 middle = direction * (contour.reach(direction) - (length - change) / 2);
    return contour.moved(
        Motion::by(-middle).then({Vec2{1, 0} + gain * direction.x, Vec2{0, 1} + gain * direction.y, middle}));
}

Contour slotContour(double length, double width) {
    if (width > length)
        return slotContour(width, length).moved(Motion::turning(90));
    const double x = (length - width) / 2;
    const double y = width / 2;
    return Contour::of(
        {{{-x, -y}, {x, -y}}, {{x, -y}, {x, y}, pi}, {{x, y}, {-x, y}}, {{-x, y}, {-x, -y}, pi}});
}

Vec2 longAxis(const Contour& contour) {
    Vec2 axis{1, 0};
    const ShapeClass kind = classOf(contour);
    if (contour.oval)
        axis = contour.oval->axis.unit();
    else if (isKindOf(kind, ShapeClass::Rectangle) || kind == ShapeClass::Slot ||
             kind == ShapeClass::RoundedRectangle)
        axis = std::ranges::find(contour.sides, false, &Side::isArc)->heading(0);
    if (std::abs(axis.y) > std::abs(axis.x))
        axis = axis.left();
    if (axis.x < 0)
        axis = -axis;
    return contour.extent(axis.left()) > contour.extent(axis) + contour.tolerance() ? axis.left() : axis;
}

} // namespace tessera
