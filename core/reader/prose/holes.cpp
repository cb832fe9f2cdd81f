#include "language/standards.h"
#include "reader/prose/builders.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

const Thread* threadOf(const Detail& detail) {
    if (detail.is("metric"))
        return threadNamed(u'M' + shortNumber(detail.written));
    if (detail.written >= 1)
        return threadNamed(u'#' + shortNumber(detail.written));
    const auto found = std::ranges::find_if(threads(), [&](const Thread& t) {
        return !t.isMetric() && isClose(t.size, detail.written * millimetresPer(Unit::Inch), 1e-4);
    });
    return found == threads().end() ? nullptr : &*found;
}

class Driller {
public:
    Driller(Workshop& shop, Thing& thing, Thing* recess) : m_shop(shop), m_thing(thing), m_recess(recess) {}

    void drill(const Seat& seat) {
        const Dim diameter = readDiameter(seat);
        if (m_thing.has("size length"))
            m_thing.accept("site end first");
        const Detail* bare = m_thing.find("size bare !listed");
        const bool isStray = bare && bare->chain == 0 && m_thing.has("flag through");
        std::optional<Dim> depth = m_shop.size(m_thing,
                                               "depth,length|height|extent|rise|" + nameOfAxis(seat.axis) +
                                                   (isStray ? ",thickness" : ",thickness,bare !listed"),
                                               "depth", Fact::Depth);
        if (!depth && m_bearing && !m_thing.has("flag through"))
            depth = m_shop.reading.part.define(u"seat_depth"_s, m_bearing->width);
        const auto [turns, start] = seat.isRadial() ? turnsOf(m_thing) : std::pair(1, 0.0);
        const Footprint print = Footprint::circle(diameter);
        const Spots spots = spotsOf(m_shop, m_thing, seat, {print.extent});
        if (spots.points.empty())
            return;
        const Vec2 probe = spots.points[0].value() + Vec2{0, diameter.value() * 0.4999};
        const Reach reach = reachOf(m_shop, m_thing, seat, probe, depth, m_thing.is("hole|window|taken"));
        checkRoom(m_shop, m_thing, seat, print, reach.range, spots);
        Hole hole{.diameter = diameter};
        if (!reach.isThroughAll)
            hole.depth = reach.range.size();
        Dim mouth = reach.range.end(reach.side);
        std::vector<int> recessSides;
        if (m_recess) {
            recessSides = sidesOfRecess(seat, reach);
            readRecess(hole);
            mouth = materialAt(m_shop, sideOf(seat, recessSides[0]), probe).end(recessSides[0]);
        }
        const int side = m_recess ? recessSides[0] : reach.side;
        // "Holes of 4, 5 and 6" in a row each have their own size.
        if (const std::vector<Detail*> sizes = m_thing.all("size diameter|bare listed");
            sizes.size() + 1 == spots.points.size() && !sizes.empty() && !m_recess) {
            for (size_t i = 0; i < spots.points.size(); ++i) {
                hole.diameter = i == 0 ? diameter : m_shop.use(m_thing, *sizes[i - 1], "diameter");
                add(hole, sideOf(seat, side), mouth, {{spots.points[i]}}, 0);
            }
            return;
        }
        for (int turn = 0; turn < turns; ++turn)
            add(hole, sideOf(seat, side), mouth, spots, start + 360.0 * turn / turns);
        if (recessSides.size() > 1)
            add(hole, sideOf(seat, -side), materialAt(m_shop, sideOf(seat, -side), probe).end(-side), spots,
                start);
        m_shop.record(m_thing, pieceAt(sideOf(seat, side), print, reach.range, spots, true));
    }

private:
    static Seat sideOf(Seat seat, int side) {
        seat.side = side;
        return seat;
    }

    void add(Hole hole, const Seat& seat, const Dim& level, const Spots& spots, double turn) {
        hole.plane = planeAcross(seat.axis, level);
        // Seen from the other side, up is the other way.
        const double flip = hole.plane.normal[seat.axis] * seat.side;
        hole.plane.normal = Vec3::along(seat.axis) * seat.side;
        hole.plane = turnedAbout(seat.host, turn, hole.plane);
        const auto seen = [&](const Point& point) { return Point{point.x, flip > 0 ? point.y : -point.y}; };
        if (spots.ring) {
            hole.layout = Ring{seen(spots.ring->centre), spots.ring->count, spots.ring->diameter,
                               spots.ring->startAngle.value() * flip + 0};
        } else if (spots.grid) {
            Grid grid = *spots.grid;
            grid.centre = seen(grid.centre);
            hole.layout = grid;
        } else {
            Places places;
            std::ranges::transform(spots.points, std::back_inserter(places.points), seen);
            hole.layout = places;
        }
        m_shop.add(m_thing, hole);
    }

    Dim readDiameter(const Seat& seat) {
        m_thing.accept("shape round");
        Detail* thread = m_thing.take("thread");
        const Detail* pitch = m_thing.take("fine");
        const bool hasFit = m_thing.has("flag clearance|tapped");
        if (Detail* other = !thread && hasFit ? m_shop.anywhere("thread") : nullptr;
            other && !m_thing.has("size diameter|bare")) {
            thread = other;
            other->used = true;
        }
        m_thread = thread ? threadOf(*thread) : nullptr;
        const Detail* series = m_thing.find("flag clearance close|loose");
        const Detail* fit = series ? series : m_thing.find("flag clearance");
        m_thing.accept("flag clearance");
        const bool isTapped = m_thing.accept("flag tapped") || (pitch && !fit);
        if (thread && isTapped)
            m_thing.callouts << thread->span.in(m_shop.text());
        const bool isScrewLength = thread && !m_thing.has("size diameter|radius") &&
                                   m_thing.all("size bare").size() == 1 && m_thread &&
                                   m_thing.find("size bare")->value > m_thread->size * 1.4;
        std::optional<Dim> diameter = m_shop.diameter(m_thing, "!outer");
        if (!diameter && !isScrewLength)
            diameter = m_shop.size(m_thing, "across,bare,width,diameter", "diameter");
        if (diameter)
            return *diameter;
        if (const std::optional<double> drill =
                !m_thread  ? std::nullopt
                : isTapped ? m_thread->tapDrill(pitch ? pitch->written : 0)
                           : m_thread->clearance[fit && fit->is("close")   ? Thread::Close
                                                 : fit && fit->is("loose") ? Thread::Loose
                                                                           : Thread::Normal]) {
            if (!isTapped && !fit && !m_recess && !m_shop.isFollowUp)
                m_shop.ask(m_thing, tr("“%1”: clearance, or tapped?").arg(m_shop.nameOf(m_thing)),
                           {{tr("Clearance"), u"clearance"_s}, {tr("Tapped"), u"tapped"_s}});
            m_shop.reading.assume((isTapped ? tr("%1 is drilled to %2 mm for tapping. No thread is modelled.")
                                            : tr("%1 has a clearance hole of %2 mm."))
                                      .arg(m_thread->name, shortNumber(*drill)),
                                  thread->span);
            return m_shop.reading.part.define(u"hole_diameter"_s, *drill);
        }
        if (Detail* code = m_shop.anywhere("standard bearing")) {
            m_bearing = bearingNamed(int(code->value));
            m_thing.accept("site part n:bearing");
            if (m_thing.is("bore") && !m_thing.has("size depth") && m_shop.body->is("tube"))
                m_thing.details.push_back({.tags = "flag through"});
            m_shop.reading.assume(tr("A %1 bearing is %2 mm across and %3 mm wide.")
                                      .arg(code->value)
                                      .arg(m_bearing->outside)
                                      .arg(m_bearing->width),
                                  code->span);
            return m_shop.reading.part.define(u"seat_diameter"_s, m_bearing->outside);
        }
        const auto [u, v] = axesAcross(seat.axis);
        return m_shop.standIn(m_thing, tr("diameter"), "diameter",
                              std::min(seat.host.box[u].length(), seat.host.box[v].length()) /
                                  (m_thing.is("many") ? 12 : 3));
    }

    std::vector<int> sidesOfRecess(const Seat& seat, const Reach& reach) {
        std::vector<int> sides{reach.side};
        for (Detail* site : m_recess->all("site face|side|end|top|bottom|front|back|mouth|floor")) {
            site->used = true;
            if (!reach.isThroughAll || site->is("same|mouth") ||
                (site->is("side") && m_recess->has("site floor") && !site->is("floor")))
                continue;
            if (site->is("each|many") && !site->is("part"))
                sides = {1, -1};
            else if (site->is("front|back") && seat.axis != 1)
                sides = {site->is("front") ? 1 : -1};
            else
                sides = {sideOfEnd(m_shop, *site, seat.host, seat.axis, 1)};
        }
        return sides;
    }

    void readRecess(Hole& hole) {
        Thing& recess = *m_recess;
        recess.head.used = true;
        recess.owner = &m_thing;
        if (const Detail* own = recess.take("thread"))
            m_thread = threadOf(*own);
        recess.accept("flag clearance");
        recess.accept("site part previous");
        std::optional<Dim> diameter = m_shop.diameter(recess, "");
        diameter = diameter ? diameter : m_shop.size(recess, "across,width,bare", "diameter");
        const auto standard = [&](const char* name, double value) {
            m_shop.assume(recess,
                          tr("The %1 takes a standard %2 head.").arg(m_shop.nameOf(recess), m_thread->name));
            return m_shop.reading.part.define(QString::fromLatin1(name), value);
        };
        if (recess.is("counterbore")) {
            std::optional<Dim> depth = m_shop.size(recess, "depth,bare,length", "depth", Fact::Depth);
            if (!diameter)
                diameter = m_thread ? standard("counterbore_diameter", m_thread->counterboreDiameter)
                                    : m_shop.standIn(recess, tr("diameter"), "diameter",
                                                     hole.diameter.value() * 1.7);
            if (!depth)
                depth = m_thread ? standard("counterbore_depth", m_thread->counterboreDepth)
                                 : m_shop.standIn(recess, tr("depth"), "depth", hole.diameter.value() / 2);
            if (const Detail* low = recess.find("at low");
                low && recess.has("site top") && isClose(low[1].value - low->value, depth->value()))
                recess.accept("at low|high");
            hole.counterbore = {*diameter, *depth};
            return;
        }
        const std::optional<Dim> angle = m_shop.size(recess, "angle", "angle");
        const double usual = m_thread ? m_thread->countersinkAngle() : 90;
        if (!angle)
            m_shop.assume(recess, tr("The countersink is %1°.").arg(usual));
        if (const std::optional<Dim> depth = diameter ? std::nullopt : m_shop.size(recess, "depth", "depth"))
            diameter = hole.diameter + *depth * (2 * std::tan(radians(angle.value_or(usual).value() / 2)));
        if (!diameter)
            diameter = m_thread
                           ? standard("countersink_diameter", m_thread->countersinkDiameter)
                           : m_shop.standIn(recess, tr("diameter"), "diameter", hole.diameter.value() * 2);
        hole.countersink = {*diameter, angle.value_or(usual)};
        recess.implied.push_back((diameter->value() - hole.diameter.value()) / 2 /
                                 std::tan(radians(hole.countersink->angle.value() / 2)));
    }

    Workshop& m_shop;
    Thing& m_thing;
    Thing* m_recess;
    const Thread* m_thread = nullptr;
    std::optional<Bearing> m_bearing;
};

/// The counterbore or countersink that follows a hole. What it says of places is the hole's.
Thing* recessOf(Workshop& shop, Thing& hole) {
    Thing* next = &hole + 1;
    const auto* const end = shop.things.data() + shop.things.size();
    while (next != end && next->is("treat"))
        ++next;
    if (next == end || !next->is("recess"))
        return nullptr;
    for (Detail& detail : next->details) {
        const bool isOwnCount =
            detail.is("count") && hole.has("count") && detail.value != hole.find("count")->value;
        if (!isOwnCount && !detail.is("at low|high") &&
            (detail.is("from|at|count|run|hint") || detail.is("size pitch|pcd|square|pattern !angle") ||
             detail.is("site corner|centre") || detail.is("flag through|even|row|grid|pattern|both"))) {
            hole.details.push_back(detail);
            detail.tags = "again";
        }
    }
    hole.details.push_back({.tags = "recess", .used = true});
    return next;
}

} // namespace

Reach reachOf(Workshop& shop, Thing& thing, const Seat& seat, Vec2 probe, std::optional<Dim> depth,
              bool isUsuallyThrough) {
    const Range all = shop.bounds()[seat.axis];
    if (const std::optional<Range> given = shop.range(thing, seat.axis, Fact::Depth)) {
        const bool opensLow =
            isClose(given->low.value(), all.low.value()) && !isClose(given->high.value(), all.high.value());
        thing.accept("flag through|blind");
        return {*given, given->holds(all.low.value()) && given->holds(all.high.value()), opensLow ? -1 : 1};
    }
    const Range material = materialAt(shop, seat, probe);
    const Dim& mouth = material.end(seat.side);
    if (const std::optional<Dim> floor =
            depth ? std::nullopt : shop.size(thing, "floor|remaining", "floor", Fact::Depth))
        depth = material.size() - *floor;
    if (Detail* level =
            depth || thing.has("flag through") ? nullptr : thing.find("at !point " + nameOfAxis(seat.axis)))
        depth = (mouth - shop.use(thing, *level, "floor", Fact::Depth)) * seat.side;
    if (Detail* stop = depth ? nullptr : thing.find("site to part"))
        if (const std::vector<Piece> named = shop.piecesNamed(*stop); !named.empty()) {
            const Range& other = named[0].box[seat.axis];
            depth = (mouth - (stop->is("centre") || (named[0].isCut && named[0].axis != seat.axis)
                                  ? other.middle()
                                  : other.end(seat.side))) *
                    seat.side;
            stop->used = true;
        }
    if (!depth && (thing.take("site to centre", Fact::Depth) ||
                   (seat.isRadial() && thing.take("site part bore", Fact::Depth))))
        depth = material.size() / 2;
    if (const Piece& last = shop.pieces.back();
        !depth && last.isCut && thing.accept("flag meets", Fact::Depth))
        depth = (mouth - (last.axis == seat.axis ? last.box[seat.axis].end(seat.side)
                                                 : last.box[seat.axis].middle())) *
                seat.side;
    if (depth && depth->value() > 0 &&
        (!thing.has("flag through") || depth->value() > material.length() - 1e-9 ||
         thing.has("size depth"))) {
        if (depth->value() > material.length() - 1e-9 || thing.has("site pierced"))
            thing.accept("flag through", Fact::Depth);
        thing.accept("flag blind|lowered", Fact::Depth);
        thing.implied.push_back(material.length() - depth->value());
        return {Range::from(mouth, -seat.side, *depth), false, seat.side};
    }
    if (!thing.accept("flag through", Fact::Depth) && (!isUsuallyThrough || thing.has("flag blind"))) {
        thing.accept("flag blind");
        return {
            Range::from(mouth, -seat.side, shop.standIn(thing, tr("depth"), "depth", material.length() / 2)),
            false, seat.side};
    }
    if (thing.is("n:seat|n:recess|n:register") && !thing.has("shape"))
        shop.doubt(thing, tr("“%1” is taken to go right through.").arg(shop.nameOf(thing)));
    thing.implied.push_back(material.length());
    if (seat.oneWall)
        return {seat.isRadial() ? Range::from(mouth, -seat.side, material.size() / 2) : material, false,
                seat.side};
    if (seat.isNamed && !seat.isRadial() && !seat.host.isCut &&
        materialAlong(shop, seat.axis, probe).size() > 1)
        return {material, false, seat.side};
    return {all, true, seat.side};
}

void addHole(Workshop& shop, Thing& thing) {
    Thing* recess = recessOf(shop, thing);
    std::vector<bool> wasUsed;
    for (size_t i = 0; recess && i < recess->details.size(); ++i)
        wasUsed.push_back(recess->details[i].used);
    forEachSeat(shop, thing, Work::Drill, [&](const Seat& seat) {
        for (size_t i = 0; i < wasUsed.size(); ++i)
            recess->details[i].used = wasUsed[i];
        Driller(shop, thing, recess).drill(seat);
    });
}

} // namespace tessera::prose
