#include "reader/prose/placing.h"
#include "shapes/occupancy.h"
#include "support/error.h"

namespace tessera::prose {
namespace {

bool areEven(const std::vector<Detail*>& angles) {
    for (size_t i = 1; i < angles.size(); ++i)
        if (!isClose(angles[i]->value - angles[0]->value, 360.0 * double(i) / double(angles.size()), 1e-3))
            return false;
    return true;
}

std::optional<Dim> ringDiameter(Workshop& shop, Thing& thing, const Seat& seat, int count) {
    const bool hasAngle = thing.has("at angle");
    if (Detail* circle = thing.find("size pcd !maybe")                ? thing.find("size pcd !maybe")
                         : count > 1 || hasAngle || seat.host.isRound ? thing.find("size pcd")
                                                                      : nullptr)
        return circle->is("half") ? shop.use(thing, *circle, "circle_radius", Fact::Place) * 2
                                  : shop.use(thing, *circle, "circle", Fact::Place);
    if (!seat.host.isRound && !hasAngle && !(thing.has("flag even") && thing.has("site around")))
        return {};
    if (Detail* from = count > 2 || hasAngle || thing.has("flag even")
                           ? thing.find("from centre|origin !left|right|top|bottom")
                           : nullptr)
        return shop.use(thing, *from, "circle_radius", Fact::Place) * 2;
    if (Detail* from = seat.host.isRound ? thing.find("from edge|outer") : nullptr)
        return seat.host.radius() * 2 - shop.use(thing, *from, "inset", Fact::Place) * 2;
    if (seat.host.isRound && thing.take("site rim", Fact::Place))
        return seat.host.radius() * 2;
    if (seat.host.isRound && count > 1 && !thing.has("size pitch|square|pattern") && !thing.has("from|at") &&
        seat.host.copies.size() == 1 && !thing.has("count rows|columns") &&
        !shop.anywhere("standard motor")) {
        shop.doubt(thing, tr("“%1” has no bolt circle.").arg(shop.nameOf(thing)));
        return (seat.host.radius() * 2 + seat.host.bore.value_or(seat.host.radius() * 0.8)) / 2;
    }
    return {};
}

/// "At each end centre" of a link, and "concentric with the radius" of a lug.
std::vector<Point> pointsAtFoci(Thing& thing, const Seat& seat) {
    const std::vector<Point>& foci = seat.host.foci;
    const bool isMeant =
        thing.has("site centre many|big|small|each|other") || thing.has("site centre one upon") ||
        ((foci.size() == 1 || thing.has("site end one|other")) && thing.has("site centre !line|of")) ||
        thing.has("site end each|many|round|big|small") || thing.has("dim radius") || thing.has("centres") ||
        thing.has("dir small|big") || thing.has("n:arc");
    if (foci.empty() || seat.axis != seat.host.axis || !isMeant || thing.has("from") ||
        thing.has("size pitch"))
        return {};
    thing.accept("site centre|end|previous|part", Fact::Place);
    if (thing.has("big|small") || thing.has("site one|other centre|end"))
        return {thing.has("big") || thing.has("site one centre|end") ? foci.front() : foci.back()};
    return foci;
}

/// Hundreds of tools that cut each other would take minutes, and are a slip in the pitch.
void refuseOverlap(Workshop& shop, Thing& thing, size_t places) {
    constexpr size_t mostOverlapping = 100;
    if (places > mostOverlapping)
        throw Error(tr("%1 places are too close for their size.").arg(places));
    shop.doubt(thing, tr("“%1” run into each other.").arg(shop.nameOf(thing)));
}

} // namespace

std::optional<Spots> ringOf(Workshop& shop, Thing& thing, const Seat& seat, std::optional<int> count) {
    const std::optional<Dim> diameter = ringDiameter(shop, thing, seat, count.value_or(0));
    if (!diameter)
        return {};
    thing.implied.push_back(diameter->value());
    const std::vector<Detail*> angles = thing.all("at angle");
    thing.accept("at angle", Fact::Place);
    if (Detail* step = thing.find("size angle");
        step && step->value >= 1 && (!count || isClose(step->value * *count, 360, 1e-3))) {
        count = int(std::round(360 / step->value));
        step->used = true;
    }
    if (!count && angles.empty() && thing.is("many"))
        shop.doubt(thing, tr("“%1” does not say how many.").arg(shop.nameOf(thing)));
    const Point centre = seat.host.centreAcross(seat.axis);
    Spots spots;
    if (angles.size() > 1 && (!areEven(angles) || (count && *count != std::ssize(angles)))) {
        for (const Detail* angle : angles)
            spots.points.push_back({centre.x + *diameter * polar(0.5, angle->value).x,
                                    centre.y + *diameter * polar(0.5, angle->value).y});
        return spots;
    }
    const bool atCorners = thing.has("site corner") && !seat.host.isRound && count == 4;
    if (atCorners)
        thing.accept("site corner", Fact::Place);
    spots.ring =
        Ring{centre, std::max(count.value_or(std::max(int(angles.size()), thing.is("many") ? 4 : 1)), 1),
             *diameter, angles.empty() ? (atCorners ? 45 : 0) : angles[0]->value};
    for (int i = 0; i < spots.ring->count; ++i) {
        const Vec2 toward = polar(0.5, spots.ring->startAngle.value() + 360.0 * i / spots.ring->count);
        spots.points.push_back({centre.x + *diameter * toward.x, centre.y + *diameter * toward.y});
    }
    thing.accept("site around", Fact::Place);
    if (angles.empty() || angles[0]->value == 0)
        thing.accept("run x|right", Fact::Place);
    return spots;
}

std::pair<int, double> turnsOf(Thing& thing) {
    const std::vector<Detail*> angles = thing.all("at angle");
    Detail* count = thing.find("count !rows|columns|teeth|sides");
    Detail* step = thing.find("size angle");
    const bool goesRound = thing.has("flag even") || thing.has("site around|other") || step ||
                           thing.is("n:spoke|n:blade|n:vane") || thing.has("run radial");
    int turns = int(angles.size());
    if (count && (angles.size() > 1 ||
                  (goesRound && !thing.has("size pitch !angle") && !thing.has("from each|many|listed"))))
        turns = int(std::clamp(count->value, 1.0, 360.0));
    if (turns == 0 || (angles.size() > 1 && (!areEven(angles) || turns != std::ssize(angles))) ||
        (step && turns > 1 && !isClose(step->value * turns, 360, 1e-3)))
        return {1, 0};
    if (turns > 1) {
        thing.details.push_back({.tags = "turned", .used = true});
        thing.accept("count !rows|columns|teeth|sides");
        thing.accept("size angle", Fact::Place);
        thing.accept("flag even", Fact::Place);
        thing.accept("site around|other", Fact::Place);
    }
    const Detail* first = thing.find("at angle");
    const double start = first ? first->value : 0;
    thing.accept("at angle", Fact::Place);
    return {turns, start};
}

Point datumOf(Workshop& shop, Thing& thing, const Seat& seat) {
    const auto [u, v] = axesAcross(seat.axis);
    const Box& box = shop.pieces.front().box;
    Point corner{box[u].low, box[v].low};
    Detail* named = shop.anywhere("site corner left bottom|front");
    named = named ? named : shop.anywhere("site bottom left");
    if (named && (named->is("source") || shop.anywhere("site origin") || shop.anywhere("at"))) {
        named->used = true;
        return corner;
    }
    const bool isGiven = shop.anywhere("site origin") || shop.anywhere("site centre source") ||
                         shop.anywhere("at low") || shop.pieces.front().isRound ||
                         !isClose(box[u].middle().value(), 0) || thing.has("at both");
    if (isGiven)
        return {};
    bool fitsCentre = true;
    bool fitsCorner = true;
    for (Thing& any : shop.things) {
        for (const Detail& at : any.details) {
            const int axis = at.is("first") ? u : at.is("second") ? v : at.axis();
            if (!at.is("at !angle") || (axis != u && axis != v))
                continue;
            fitsCentre = fitsCentre && box[axis].holds(at.value * 1.001);
            fitsCorner = fitsCorner && at.value > 0 && at.value < box[axis].length() && !at.is("both");
        }
    }
    if (fitsCorner && fitsCentre)
        shop.ask(thing, tr("Where are the coordinates measured from?"),
                 {{tr("The centre"), u"measured from the centre"_s},
                  {tr("The lower left corner"), u"measured from the lower left corner"_s}});
    else if (fitsCorner)
        shop.assume(thing, tr("Coordinates are measured from the lower left corner."));
    return fitsCorner && !fitsCentre ? corner : Point{};
}

std::vector<Point> listedPoints(Workshop& shop, Thing& thing, const Seat& seat) {
    const std::vector<Detail*> numbers = thing.all("at point");
    if (numbers.empty())
        return pointsAtFoci(thing, seat);
    const Point datum = datumOf(shop, thing, seat);
    const auto [u, v] = axesAcross(seat.axis);
    std::vector<Point> points;
    for (auto next = numbers.begin(); next != numbers.end();) {
        std::array<std::vector<Dim>, 2> values{
            {{seat.host.box[u].middle() - datum.x}, {seat.host.box[v].middle() - datum.y}}};
        do {
            Detail& at = **next++;
            const int d = at.is("first") || at.axis() == u ? 0 : at.is("second") || at.axis() == v ? 1 : -1;
            if (d < 0)
                continue;
            const Dim value = shop.use(thing, at, d == 0 ? "x" : "y", Fact::Place);
            values[d] = at.is("both") ? std::vector{value, -value} : std::vector{value};
        } while (next != numbers.end() && !(*next)->is("start"));
        for (const Dim& x : values[0])
            for (const Dim& y : values[1])
                points.push_back({x + datum.x, y + datum.y});
    }
    thing.accept("site centre|origin|corner source", Fact::Place);
    return points;
}

Piece pieceAt(const Seat& seat, const Footprint& print, const Range& range, const Spots& spots, bool isCut) {
    const Point& first = spots.points.front();
    const auto [u, v] = axesAcross(seat.axis);
    Piece piece{.axis = seat.axis,
                .isCut = isCut,
                .isRound = print.isRound,
                .copies = {},
                .bore = print.bore,
                .freeAxis = seat.axis,
                .freeSide = seat.side};
    piece.box[seat.axis] = range;
    piece.box[u] = print.extent[0] + first.x;
    piece.box[v] = print.extent[1] + first.y;
    piece.outlines.fill(shifted(print.outline, first));
    for (const Point& focus : print.foci)
        piece.foci.push_back({focus.x + first.x, focus.y + first.y});
    if (print.inside)
        piece.inside = shifted(*print.inside, first);
    for (const Point& point : spots.points)
        piece.copies.push_back(
            &point == &first ? Place{} : placeOf(seat.axis, 0, {point.x - first.x, point.y - first.y}));
    return piece;
}

void checkRoom(Workshop& shop, Thing& thing, const Seat& seat, const Footprint& print, const Range& range,
               const Spots& spots) {
    constexpr size_t mostChecked = 40;
    const Contour outline = Contour::of(print.outline);
    const Occupancy before(shop.reading.part);
    const Range all = shop.bounds()[seat.axis];
    const double low = std::max(range.low.value(), all.low.value());
    const double high = std::min(range.high.value(), all.high.value());
    std::vector<double> levels{low + (high - low) * 1e-3, (low + high) / 2, high - (high - low) * 1e-3};
    for (const Piece& piece : shop.pieces)
        for (const double level :
             {piece.box[seat.axis].low.value() + 1e-4, piece.box[seat.axis].high.value() - 1e-4})
            if (level > low && level < high)
                levels.push_back(level);
    const size_t step = spots.points.size() / mostChecked + 1;
    for (size_t i = 0; i < spots.points.size(); i += step) {
        const Vec2 centre = spots.points[spots.points.size() - 1 - i].value();
        const auto isWalledAt = [&](double level) {
            return std::ranges::all_of(outline.sides, [&](const Side& side) {
                return std::ranges::all_of(std::array{0.02, 0.25, 0.5, 0.75, 0.98}, [&](double share) {
                    return before.contains(valueOf(placeOf(
                        seat.axis, level, Point::at(centre + side.at(share) + side.outward(share) * 1e-4))));
                });
            });
        };
        if (before.isExact() && !seat.isRadial() && !thing.has("site rim") && !thing.is("n:scallop") &&
            std::ranges::none_of(levels, isWalledAt))
            shop.doubt(thing,
                       tr("“%1” breaks through an edge or into another feature.").arg(shop.nameOf(thing)));
        for (size_t other = 1; other < std::min(spots.points.size(), mostChecked) && i == 0; ++other)
            if (relate(outline,
                       outline.moved(Motion::by(spots.points[other].value() - spots.points[0].value())),
                       1e-9) != Relation::Apart)
                refuseOverlap(shop, thing, spots.points.size());
    }
}

} // namespace tessera::prose
