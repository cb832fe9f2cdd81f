// Places that are measured from edges, centres and other features.

#include "language/standards.h"
#include "reader/prose/placer.h"
#include "support/error.h"

namespace tessera::prose {

std::vector<int> Placer::directionsOf(const Detail& site) {
    const int along = m_host.isRound ? directionOf(m_host.axis) : m_long;
    const auto only = [](int d) { return d < 0 ? std::vector<int>() : std::vector{d}; };
    if (site.is("corner") && m_host.freeAxis < 0)
        return {0, 1};
    if (site.is("back") && m_host.isRegion && directionOf(m_host.freeAxis) >= 0 && m_shop.body->is("L"))
        return {directionOf(m_host.freeAxis)};
    if (site.is("left|right"))
        return only(m_host.isRound && along >= 0 ? along : m_axes[0] == 0 ? 0 : m_host.isPlate() ? -1 : 0);
    if (site.is("front|back"))
        return only(directionOf(1) >= 0 ? directionOf(1) : m_host.isPlate() ? 1 : -1);
    if (site.is("top|bottom end") && !m_host.isPlate() && directionOf(m_host.longAxis()) >= 0)
        return {directionOf(m_host.longAxis())};
    if (site.is("top|bottom|floor|base") && !site.is("part known"))
        return {1};
    if (site.is("sized !part"))
        return only(isClose(range(0).length(), site.value) ? 1 : 0);
    if (site.is("free|heel|corner|tip") || (site.is("end !each|many|one") && m_seat.isNamed))
        if (directionOf(m_host.freeAxis) >= 0)
            return {directionOf(m_host.freeAxis)};
    if (site.is("end|short|heel") || (site.is("face|side|edge") && m_host.isRound))
        return only(m_host.isRegion && directionOf(m_host.freeAxis) >= 0 && site.is("each|many|one")
                        ? 1 - directionOf(m_host.freeAxis)
                        : along);
    if (site.is("face") && !m_host.isPlate() && m_seat.axis != m_host.faceAxis())
        return only(directionOf(m_host.faceAxis()));
    if (!site.is("edge|side|wall|face|outer") || (m_host.isRound && along < 0))
        return {};
    const bool hasOther = m_thing.has("from end|short|top|bottom") || !isOpen(m_long);
    if (site.is("long") || hasOther || m_item.spansAll[m_long])
        return {m_item.spansAll[1 - m_long] ? m_long : m_thing.has("from top|bottom") ? 0 : 1 - m_long};
    if (m_item.spansAll[1 - m_long] || (m_thing.has("run short") && !site.is("each|many")))
        return {m_long};
    if (site.is("each|many") && m_count == 2 && !m_thing.has("site corner"))
        return {site.is("side") && !m_thing.has("site line") ? 1 - m_long : m_long};
    if (site.is("each|many") || m_thing.has("site corner") || m_count == 4)
        return {0, 1};
    if (!m_thing.has("size pitch") && !m_thing.has("site line") &&
        !isClose(range(0).length(), range(1).length()))
        m_shop.doubt(m_thing,
                     tr("“%1” does not say which edge it is measured from.").arg(m_shop.nameOf(m_thing)));
    return {m_thing.has("site line") && !m_thing.has("size pitch") ? m_long : 1 - m_long};
}

void Placer::readDistance(Detail& from) {
    if (from.is("part base") && m_shop.piecesNamed(from).empty())
        from.tags = "from bottom";
    if (from.is("centre|origin") ||
        (from.is("part") && (from.is("toward") || !from.is("end|edge|side|face|corner|top|bottom|wall")))) {
        readOffset(from);
        return;
    }
    const std::vector<int> directions = directionsOf(from);
    for (const int d : directions) {
        if (m_item.spansAll[d] || (m_isAbsolute && !m_stops[d].at.empty()) || m_stops[d].pitch)
            continue;
        const Dim distance = use(from, "inset");
        const bool atCorners =
            m_thing.has("site corner each|many") || (directions.size() == 2 && m_count == 4);
        const bool isOneCorner =
            directions.size() == 2 && (m_count == 1 || m_thing.has("site corner !each|many") ||
                                       (!m_thing.is("many") && m_count == 0 && !from.is("corner each")));
        const bool isAtEachEnd = from.is("end") && m_thing.accept("site end each|many", Fact::Place);
        const bool isBoth = (atCorners || isAtEachEnd || (from.is("each|many") && !isOneCorner)) &&
                            !from.is("one|left|right|top|bottom|front|back") &&
                            !(from.is("part") && m_host.freeAxis == m_axes[d]);
        const Detail* corner = m_thing.find("site corner left|right");
        Detail* datum = from.is("unsaid") ? m_shop.anywhere("site end !each|many") : nullptr;
        if (datum)
            datum->used = true;
        else if (from.is("unsaid"))
            m_shop.doubt(m_thing,
                         tr("“%1” does not say where it is measured from.").arg(m_shop.nameOf(m_thing)));
        const int side = isOneCorner && corner
                             ? (corner->is(d == 0 ? "right" : "top|back") ? 1 : -1)
                             : sideOfEnd(m_shop, datum ? *datum : from, m_host, m_axes[d], -1);
        const Range& edges =
            from.is("inner|floor") && m_host.hollow && m_axes[d] == m_host.axis ? *m_host.hollow : range(d);
        for (const int end : isBoth ? std::vector{-1, 1} : std::vector{side}) {
            const bool isToRim = from.is("rim !edge") || from.is("first listed") ||
                                 (from.is("first") && !m_thing.is("many|hole") && m_count < 2);
            m_stops[d].at.push_back(edges.end(end) - distance * end -
                                    (isToRim ? m_item.extent[d].end(end) : Dim(0)));
            m_stops[d].startSide = end;
        }
        m_thing.accept("site corner", Fact::Place);
    }
}

void Placer::readOffset(Detail& from) {
    const std::vector<Piece> named = from.is("part") ? m_shop.piecesNamed(from) : std::vector{m_host};
    if (named.empty())
        return;
    const bool isUp = from.is("top|bottom|front|back");
    const int d = isUp                                                  ? 1
                  : from.is("left|right")                               ? 0
                  : from.is("line") == (m_long == 0) && !m_host.isRound ? 1
                  : m_seat.isRadial()                                   ? directionOf(m_host.axis)
                                                                        : 0;
    if (d < 0 || m_stops[d].pitch || (m_isAbsolute && !m_stops[d].at.empty()) || m_item.spansAll[d])
        return;
    const Dim distance = use(from, "offset");
    const int side = from.is("left|bottom|front") ? -1 : 1;
    const Range& origin = named[0].box[m_axes[d]];
    const bool isFromFace =
        from.is("part !centre") && !named[0].isCut && (!named[0].isRound || m_axes[d] == named[0].axis);
    if (isFromFace) {
        const int away = origin.middle().value() < m_shop.bounds()[m_axes[d]].middle().value() ? 1 : -1;
        m_stops[d].at.push_back(origin.end(from.is("outer") ? -away : away) + distance * away);
        return;
    }
    if (from.is("each") || (m_count == 2 && m_thing.all("from").empty() && m_stops[d].at.empty() &&
                            !from.is("listed") && m_stops[1 - d].at.size() < 2))
        m_stops[d].at.push_back(origin.middle() - distance * side);
    m_stops[d].at.push_back(origin.middle() + distance * side);
    if (from.is("part") && isOpen(1 - d) && named[0].isCut)
        m_stops[1 - d].at = {named[0].box[m_axes[1 - d]].middle()};
    if (!from.is("left|right|top|bottom|front|back|line") && !m_host.isRound && !m_thing.has("site line") &&
        !m_thing.has("run"))
        m_shop.doubt(m_thing,
                     tr("“%1” does not say which way it is off centre.").arg(m_shop.nameOf(m_thing)));
}

void Placer::readFlush() {
    for (Detail* site : m_thing.all("site edge|end|side|corner|left|right|front|back|top|bottom "
                                    "!centre|around|origin|stacked|part")) {
        if (m_thing.is("solid") && site->is("source|free|vague"))
            continue;
        if (m_thing.is("pocket") && site->is("corner") &&
            m_thing.has("site centre !of|line|mirror|many|part"))
            continue;
        for (const int d : directionsOf(*site)) {
            site->used = site->used || (!isOpen(d) && (!site->is("each|many") || m_stops[d].at.size() != 1));
            if (!isOpen(d) || m_thing.has("size pitch"))
                continue;
            site->used = true;
            const double clear = m_item.mayTouch
                                     ? 0
                                     : std::max(m_item.extent[d].length(),
                                                std::min(range(0).length(), range(1).length()) / 12);
            if (!m_item.mayTouch)
                m_shop.fillIn(m_thing, tr("“%1” has no distance from the edge, and is set just clear of it.")
                                           .arg(m_shop.nameOf(m_thing)));
            Detail own = *site;
            if (site->is("corner left|right"))
                own.tags = site->is(d == 0 ? "right" : "top|back") ? "right" : "left";
            const bool isBoth = site->is("each|many !one") && !own.is("left|right|front|back") &&
                                !(own.is("top|bottom") && d == 1);
            for (const int end :
                 isBoth ? std::vector{-1, 1} : std::vector{sideOfEnd(m_shop, own, m_host, m_axes[d], -1)})
                m_stops[d].at.push_back(range(d).end(end) - m_item.extent[d].end(end) - clear * end);
            m_thing.accept("flag flush", Fact::Place);
        }
    }
}

} // namespace tessera::prose
