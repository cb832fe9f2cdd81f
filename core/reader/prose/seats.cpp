#include "reader/prose/seat_finder.h"
#include "support/error.h"

namespace tessera::prose {

std::vector<Seat> SeatFinder::find() {
    std::vector<Seat> seats;
    std::vector<Piece> hosts = namedHosts();
    const bool isNamed = !hosts.empty();
    if (!isNamed)
        hosts = {m_shop.whole()};
    std::vector<Detail*> taken;
    for (const Piece& host : hosts) {
        m_host = &host;
        for (const Faces& faces : facesOn(taken))
            for (const int side : faces.sides)
                seats.push_back({host, faces.axis, side, isNamed, m_isStated, m_oneWall});
    }
    for (Detail* detail : taken) {
        detail->used = true;
        detail->aspect = Fact::Place;
    }
    if (hosts[0].isCut && seats[0].axis != hosts[0].axis)
        m_shop.doubt(m_thing,
                     tr("“%1” is placed from another cut, and may be misread.").arg(m_shop.nameOf(m_thing)));
    for (Detail* run : m_thing.all(m_work == Work::Drill ? "run radial|axial|x|y|z" : "run axial"))
        run->used = axisOfRun(*run, seats[0].host) == seats[0].axis;
    // "The top of the head" is its free end, however the part stands.
    if (const Range& own = hosts[0].box[seats[0].axis]; isNamed && seats.size() == 1 && hosts[0].isRound &&
                                                        !hosts[0].isCut && m_work != Work::Add &&
                                                        !m_thing.has("at")) {
        const Range all = m_shop.bounds()[seats[0].axis];
        const auto isFree = [&](int side) { return isClose(own.end(side).value(), all.end(side).value()); };
        if (!isFree(seats[0].side) && isFree(-seats[0].side) &&
            (m_thing.has("site top|end") || !m_isStated) && !m_thing.has("size pcd"))
            seats[0].side = -seats[0].side;
    }
    if (m_isStated && seats.size() == 1) {
        m_shop.lastSide[size_t(seats[0].axis)] = seats[0].side;
        m_shop.lastAxis = seats[0].axis;
    }
    if (!m_isStated && !isNamed && m_work != Work::Add && m_thing.has("size depth") && !m_thing.has("at") &&
        !m_thing.has("size pcd") && hosts[0].isRound && seats[0].axis == hosts[0].axis)
        chooseEnd(seats[0]);
    return seats;
}

void SeatFinder::chooseEnd(Seat& seat) {
    const Detail head{.tags = "site end part solid n:head"};
    const Detail big{.tags = "site end big"};
    const Detail small{.tags = "site end small"};
    const int last = m_shop.lastSide[size_t(seat.axis)];
    const bool endsDiffer =
        sideOfEnd(m_shop, big, seat.host, seat.axis, 1) != sideOfEnd(m_shop, small, seat.host, seat.axis, 1);
    m_shop.lastSide[size_t(seat.axis)] = last;
    const auto owner = std::ranges::find_if(m_shop.pieces | std::views::reverse, [&](const Piece& piece) {
        return !piece.isCut && piece.noun.span.begin < m_thing.head.span.begin;
    });
    if (!m_shop.piecesNamed(head).empty() && m_thing.is("n:socket|n:recess|n:slot"))
        seat.side = sideOfEnd(m_shop, head, seat.host, seat.axis, 1);
    else if (endsDiffer &&
             (owner.base() == m_shop.pieces.begin() || owner->noun.clause + 1 != m_thing.head.clause))
        m_shop.ask(m_thing, tr("Which end has “%1”?").arg(m_shop.nameOf(m_thing)),
                   {{tr("The big end"), u"in the big end"_s}, {tr("The small end"), u"in the small end"_s}});
    else if (endsDiffer)
        seat.side =
            owner->box[seat.axis].middle().value() < seat.host.box[seat.axis].middle().value() ? -1 : 1;
}

std::vector<Piece> SeatFinder::namedHosts() {
    std::vector<Piece> hosts;
    for (Detail* site : m_thing.all("site part parallel|perpendicular")) {
        const std::vector<Piece> named = m_shop.piecesNamed(*site);
        const int face = m_shop.pieces[0].axis;
        const int along = named.empty() ? -1 : named[0].isRound ? named[0].axis : named[0].longAxis();
        site->tags = along < 0 || (along == face && site->is("perpendicular"))
                         ? "odd"
                         : "run " + nameOfAxis(site->is("parallel") ? along : thirdAxis(along, face));
    }
    for (Detail* site : m_thing.all("site part !between|to|around|along")) {
        std::vector<Piece> named = m_shop.piecesNamed(*site);
        const bool isWhole = named.empty() && m_shop.namesWhole(*site);
        const bool isBody = named.size() == 1 && m_shop.pieces.size() == 1;
        if (!named.empty() || isWhole)
            site->tag("known");
        if (site->is("known !end|face|side|wall|floor|edge|corner|centre|top|bottom|left|right|front|back") ||
            (site->is("known") && !named.empty() &&
             site->is("!end|face|side|wall|floor|edge|corner|centre") &&
             named[0].noun.is("top|bottom|left|right|front|back") && !site->is("beyond")))
            site->used = true;
        if (hosts.empty() && !isBody && !site->is("away") && !(site->is("end named") && m_work != Work::Add))
            hosts = std::move(named);
    }
    for (Detail* site : m_thing.all("site part along|around")) {
        const std::vector<Piece> named = m_shop.piecesNamed(*site);
        if (site->is("along !edge|side|end") &&
            (site->is("any") ||
             (named.size() == 1 && named[0].feature == m_shop.pieces[0].feature && !named[0].isRegion)))
            site->tags = "run length weak";
        else if (site->is("around") && !m_thing.is("rabbet") && named.size() == 1 &&
                 (named[0].centreAcross(named[0].axis).value() -
                  m_shop.pieces[0].centreAcross(named[0].axis).value())
                         .length() < 1e-9)
            site->tags = "site centre";
        // A pattern round a hole is centred on it, and goes the same way.
        if (site->is("around|centre") && !m_thing.is("rabbet") && named.size() == 1 && named[0].isCut &&
            named[0].copies.size() == 1 && m_thing.has("size square|pattern|pcd")) {
            site->tags = "site centre";
            hosts = {surrounding(named[0])};
        }
    }
    if (hosts.empty() && m_work == Work::Drill)
        hosts = neighboursHosts();
    // "An eye at (100, 0), with a bore": the bore is the eye's.
    const Piece& last =
        *std::ranges::find_if(m_shop.pieces | std::views::reverse, [](const Piece& p) { return !p.isCut; });
    const auto owner = std::ranges::find_if(m_shop.pieces | std::views::reverse, [&](const Piece& piece) {
        return !piece.isCut && !piece.isRegion && piece.sentence == m_thing.sentence &&
               piece.noun.span.begin < m_thing.head.span.begin;
    });
    if (hosts.empty() && m_work == Work::Drill && owner.base() != m_shop.pieces.begin() &&
        &last != m_shop.pieces.data() && !m_thing.has("from|at|count") &&
        !m_thing.has("size pcd|pitch|pattern|square") && !m_thing.has("site part") &&
        (owner->copies.size() > 1 || owner->axis != m_shop.pieces[0].axis ||
         (owner->centreAcross(owner->axis).value() - m_shop.pieces[0].centreAcross(owner->axis).value())
                 .length() > 1e-9))
        hosts = {*owner};
    return hosts;
}

Piece SeatFinder::surrounding(const Piece& cut) const {
    Piece host = m_shop.whole();
    host.axis = cut.axis;
    host.isProfile = host.isRound = false;
    host.box = cut.box;
    return host;
}

std::vector<Piece> SeatFinder::neighboursHosts() {
    const auto holeAt = [this](int step) {
        const auto place = &m_thing - m_shop.things.data() + step;
        Thing* other =
            place >= 0 && place < std::ssize(m_shop.things) ? &m_shop.things[size_t(place)] : nullptr;
        return other && other->is("hole") && other->sentence == m_thing.sentence ? other : nullptr;
    };
    Detail* around = m_thing.find("site around");
    m_thing.accept("site former", Fact::Place); // Unless it is the hole before, "it" is the body.
    if (m_thing.has("from|at|run") || m_thing.has("site !around|centre") || m_thing.has("site part"))
        return {};

    // "A bore in the upright, and four holes on a square around it."
    const Piece& last = m_shop.pieces.back();
    const bool goesAnotherWay = last.axis != m_shop.whole().faceAxis();
    if (holeAt(-1) && last.isCut && last.copies.size() == 1 && m_thing.has("size square|pattern|pcd") &&
        !m_shop.whole().isRound && (around || goesAnotherWay)) {
        if (around)
            around->tags = "site centre";
        else
            m_shop.assume(m_thing,
                          tr("“%1” goes with “%2”.").arg(m_shop.nameOf(m_thing), m_shop.nameOf(*holeAt(-1))));
        return {surrounding(last)};
    }
    // "A bore and four holes in the upright", and "the upright has a bore and four holes".
    for (const auto& [other, pattern] :
         {std::pair(holeAt(1), "site part !subject"), {holeAt(-1), "site part subject"}}) {
        for (const Detail& site : other ? other->details : std::vector<Detail>()) {
            std::vector<Piece> named = site.is(pattern) ? m_shop.piecesNamed(site) : std::vector<Piece>();
            if (named.size() == 1 && named[0].isRegion && named[0].faceAxis() != m_shop.whole().faceAxis()) {
                m_shop.assume(m_thing,
                              tr("“%1” goes with “%2”.").arg(m_shop.nameOf(m_thing), m_shop.nameOf(*other)));
                return named;
            }
        }
    }
    return {};
}

std::vector<Faces> SeatFinder::facesOn(std::vector<Detail*>& taken) {
    const Piece& host = *m_host;
    const bool isAcross =
        m_work == Work::Drill && host.isRound && !host.isCut && m_thing.has("site part across");
    const int run = m_work == Work::Channel ? -1 : isAcross ? axesAcross(host.axis)[0] : runAxis(taken);
    m_isStated = run >= 0;
    if (Detail* every = m_thing.find("site allways")) {
        taken.push_back(every);
        m_thing.accept("count");
        const std::vector<int> sides = m_thing.has("size depth") ? std::vector{1, -1} : std::vector{1};
        return {{2, sides}, {0, sides}, {1, sides}};
    }
    std::vector<Faces> all;
    for (Detail* site : m_thing.all("site !origin|corner|between|to")) {
        if (site->is("around") && m_work != Work::Channel)
            continue;
        const Faces faces = facesNamed(*site);
        const bool agrees = (run < 0 || faces.axis == run) && (all.empty() || faces.axis == all[0].axis);
        if (faces.axis < 0 || !agrees)
            continue;
        if (!m_thing.is("rabbet") || !site->is("edge")) // That edge has yet to place it on the face.
            taken.push_back(site);
        m_isStated = true;
        // A second face of one through hole is where it comes out.
        if (all.empty())
            all.push_back(faces);
        if (site->is("wall all") && !host.isRound && !site->is("long|short"))
            all.push_back({thirdAxis(faces.axis, host.axis), faces.sides});
    }
    if (all.empty())
        all.push_back({run >= 0 ? run : usualAxis(),
                       {host.freeAxis == usualAxis() && run < 0 ? host.freeSide
                        : host.hollow && host.freeSide < 0      ? -1
                                                                : 1}});
    const bool goesThrough = m_work == Work::Drill && !m_thing.has("size depth") && !m_thing.is("pocket") &&
                             !m_thing.has("recess");
    for (Faces& faces : all) {
        if (goesThrough && faces.sides.size() == 2) {
            faces.sides = {1};
            m_oneWall = false;
        }
    }
    return all;
}

int SeatFinder::runAxis(std::vector<Detail*>& taken) {
    const Piece& host = *m_host;
    const bool isRow = m_thing.is("many") || m_thing.has("count") || m_thing.has("flag row");
    const bool isRoundOne = m_thing.is("hole") || m_thing.has("size diameter") || m_thing.is("round");
    for (Detail* run : m_thing.all("run")) {
        const int axis = axisOfRun(*run, host);
        const bool isOwn = run->is("pierced|axial|radial|vertical") ||
                           (isRoundOne && (!isRow || run->is("full") ||
                                           (run->is("x|y|z") && !m_thing.has("size pitch") &&
                                            !(m_thing.has("size pcd") && m_thing.has("flag first"))))) ||
                           axis == host.faceAxis();
        const bool isAfterHint = run != m_thing.details.data() && run[-1].is("hint");
        if (axis < 0 || !isOwn || isAfterHint ||
            (run->is("weak") && (!host.isRound || m_thing.has("run radial")) &&
             !(run->is("axial") && !host.isPlate())) ||
            (run->is("radial") && m_work == Work::Add && !isRoundOne) ||
            (run->is("vertical") && isRow && host.isPlate() && host.axis != 2) ||
            (run->is("radial") && !isRoundOne))
            continue;
        taken.push_back(run);
        m_oneWall = run->is("radial") && !m_thing.has("flag through") &&
                    (m_thing.has("flag tapped") || host.bore || m_shop.anywhere("n:bore") ||
                     std::ranges::any_of(m_shop.things, [](const Thing& t) { return t.is("bore"); }));
        if (m_oneWall && !m_thing.has("site wall") && !m_thing.has("site part bore") &&
            !m_thing.has("size depth"))
            m_shop.assume(m_thing, tr("“%1” goes through one wall.").arg(m_shop.nameOf(m_thing)));
        return axis;
    }
    return -1;
}

int SeatFinder::usualAxis() {
    const Piece& host = *m_host;
    std::array<bool, 3> isGiven{};
    for (const Detail* at : m_thing.all("at !low|high|angle|reach"))
        if (at->axis() >= 0)
            isGiven[size_t(at->axis())] = true;
    const bool isPlacedAlong = host.isRound &&
                               (isGiven[size_t(host.axis)] || m_thing.has("from end|top|bottom|face") ||
                                m_thing.has("site centre of")) &&
                               !host.isPlate() && !m_thing.has("size pcd");
    if (m_work == Work::Drill && isGiven[2] && isGiven[0] != isGiven[1])
        return isGiven[0] ? 1 : 0;
    if (m_work == Work::Drill && isPlacedAlong && !m_thing.has("at point"))
        return axesAcross(host.axis)[0];
    if (const Detail* plane = m_thing.find("plane"); plane && m_work == Work::Add)
        return plane->axis();
    return host.faceAxis();
}

void forEachSeat(Workshop& shop, Thing& thing, Work work, const std::function<void(const Seat&)>& build) {
    const std::vector<Seat> seats = SeatFinder(shop, thing, work).find();
    // "Two holes, one in each leg" counts them all.
    if (Detail* count = thing.find("count !rows|columns|teeth|sides");
        count && seats.size() > 1 && count->value == double(seats.size()) && !thing.has("size pitch|pcd") &&
        !thing.has("site subject") && !thing.has("listed"))
        count->used = true;
    std::vector<bool> wasUsed;
    for (const Detail& detail : thing.details)
        wasUsed.push_back(detail.used);
    for (const Seat& seat : seats) {
        for (size_t i = 0; i < wasUsed.size(); ++i)
            thing.details[i].used = wasUsed[i];
        thing.seats = int(seats.size());
        build(seat);
    }
}

} // namespace tessera::prose
