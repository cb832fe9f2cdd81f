// Which faces words such as “the long side” name.

#include "reader/prose/seat_finder.h"
#include "support/error.h"

namespace tessera::prose {

Faces SeatFinder::facesNamed(const Detail& site) {
    const Piece& host = *m_host;
    const bool isFlat = host.isPlate() && !host.hollow;
    const bool isBoth = site.is("each|many") && !(site.is("part") && site.is("!both")) && !site.is("one");
    const auto either = [&](int axis) {
        return axis < 0 ? Faces{}
                        : Faces{axis, isBoth ? std::vector{1, -1}
                                             : std::vector{sideOfEnd(m_shop, site, host, axis, 1)}};
    };
    if (site.is("part !known") && !site.is("base|floor|wall"))
        return {};
    if (site.is("source end|edge") && m_thing.has("from unsaid"))
        return {};
    if (m_thing.is("rabbet") && site.is("edge top|bottom") &&
        (site.is("front|back|left|right") || host.faceAxis() != 2))
        return {2, {site.is("top") ? 1 : -1}};
    if (site.is("free end") && m_thing.is("pocket") && host.freeAxis == host.axis)
        return {host.axis, {host.freeSide}};
    if (site.is("square face") && !host.isRound)
        return either(squareFace());
    if (site.is("vague") && m_shop.lastAxis >= 0)
        return either(m_shop.lastAxis);
    if (site.is("sized !part"))
        return either(sizedFace(site));
    if (site.is("floor") || (site.is("base !known") && host.hollow))
        return {host.axis, {host.hollow || host.isCut ? host.freeSide : -1}};
    // A notch or a slit goes down through a wall from its rim.
    if (m_work == Work::Channel && host.isRound && !host.hollow && m_thing.is("notch|vee") &&
        site.is("rim|edge|around"))
        return {axesAcross(host.axis)[0]};
    if (m_work == Work::Channel && (host.hollow || (host.isRound && m_thing.is("slit"))) &&
        site.is("wall|side|rim"))
        return {};
    if (site.is("wall") || (site.is("side") && host.hollow))
        return wall(site);
    if (site.is("centre"))
        return {};
    const bool entersEdge =
        m_work == Work::Channel
            ? (!site.is("along") || m_thing.is("notch|slit")) && !m_thing.is("rabbet") &&
                  (site.is("edge") ? !m_thing.is("groove !vee") || !site.is("top|bottom") : true)
            : m_work == Work::Add && site.is("subject");
    if (site.is("edge") || (isFlat && !host.isRound && site.is("end|long|short") && !site.is("face"))) {
        if (!(entersEdge || (m_work == Work::Add && m_thing.has("size rise") && site.is("source")) ||
              (((m_thing.has("size depth") && site.is("into")) || site.is("side one !along|upon")) &&
               m_work == Work::Drill && !m_thing.has("from"))))
            return {};
        return edge(site, either);
    }
    if (site.is("top|bottom") && !site.is("corner"))
        return {isFlat && site.is("face")        ? host.axis
                : host.isRound && site.is("end") ? host.axis
                                                 : 2,
                isBoth && site.is("both") ? std::vector{1, -1} : std::vector{site.is("top") ? 1 : -1}};
    if (site.is("front each|both"))
        return either(host.axis);
    if (site.is("front|back"))
        return isFlat && (m_work != Work::Channel || !site.is("side"))
                   ? Faces{host.axis, {site.is("front") == (host.axis != 1) ? 1 : -1}}
                   : Faces{1, {site.is("back") ? 1 : -1}};
    if (site.is("left|right")) {
        if (isFlat && !host.isRound && m_work == Work::Drill && !site.is("face"))
            return {};
        return {host.isRound && site.is("end|face") ? host.axis : 0, {site.is("right") ? 1 : -1}};
    }
    if (site.is("end")) {
        const bool isPosition =
            m_work == Work::Drill &&
            (m_thing.has("from end") || (!host.isRound && site.is("upon") && !m_thing.has("size depth")));
        const bool standsOn =
            m_work == Work::Add && !host.isRound &&
            ((site.is("upon") && !m_thing.has("size diameter")) || m_thing.has("flag flush"));
        if (isPosition || standsOn || (m_work == Work::Channel && m_thing.is("rabbet")))
            return {};
        return either(host.freeAxis >= 0 && !site.is("each|many !part") ? host.freeAxis : host.longAxis());
    }
    // "One side" of a plate is a face, but "the side" is not.
    const bool isRim = m_work == Work::Drill && !host.isRound &&
                       site.is("!one|other|each|many|same|outer|inner|part") && !m_thing.has("from|at");
    if (site.is("side") && (!isFlat || isRim) && !site.is("broad")) {
        if (host.isRound)
            return site.is("one|other|each|same") && !m_thing.has("run radial")
                       ? either(host.axis)
                       : Faces{axesAcross(host.axis)[0]};
        return sideFace(site, either);
    }
    if (site.is("face|side") && !site.is("outer|inner"))
        return either(site.is("narrow|long")
                          ? thirdAxis(host.longAxisAcross(host.faceAxis()), host.faceAxis())
                      : site.is("broad") && !host.isRound ? thinnest()
                                                          : host.faceAxis());
    return {};
}

int SeatFinder::thinnest() const {
    return int(std::ranges::min_element(m_host->box, {}, &Range::length) - m_host->box.begin());
}

int SeatFinder::squareFace() const {
    for (const int axis : {2, 0, 1})
        if (const auto [u, v] = axesAcross(axis); isClose(m_host->box[u].length(), m_host->box[v].length()))
            return axis;
    return -1;
}

int SeatFinder::sizedFace(const Detail& site) {
    const Piece& host = *m_host;
    const Detail* other = m_thing.take("hint face");
    const int first = axisMeasuring(host, site.value);
    const int second = other                      ? axisMeasuring(host, other->value, first)
                       : first == host.longAxis() ? thinnest()
                                                  : host.longAxis();
    return first < 0 || second < 0 || first == second ? -1 : thirdAxis(first, second);
}

template <class Either>
Faces SeatFinder::edge(const Detail& site, const Either& either) {
    const Piece& host = *m_host;
    const int normal = host.faceAxis();
    const auto [u, v] = axesAcross(normal);
    if (host.isRound)
        return {u};
    if (site.is("top|bottom") && !host.isPlate())
        return {2, {site.is("top") ? 1 : -1}};
    if (site.is("top|back|bottom|front"))
        return {v, {site.is("top|back") ? 1 : -1}};
    if (site.is("left|right"))
        return {u, {site.is("right") ? 1 : -1}};
    const int along = host.longAxisAcross(normal);
    if (!site.is("end|short|long") && !m_thing.is("n:tongue|groove") &&
        !isClose(host.box[u].length(), host.box[v].length()))
        m_shop.ask(
            m_thing, tr("Which edge has “%1”?").arg(m_shop.nameOf(m_thing)),
            {{tr("A long edge"), u"in one long edge"_s}, {tr("A short edge"), u"in one short edge"_s}});
    return either(site.is("end|short") ? along : thirdAxis(along, normal));
}

template <class Either>
Faces SeatFinder::sideFace(const Detail& site, const Either& either) {
    const Piece& host = *m_host;
    const int along = host.longAxisAcross(2);
    const bool isBar = host.box[along].length() > 2.2 * host.box[1 - along].length();
    if (!site.is("short|long") && !isBar && !isClose(host.box[0].length(), host.box[1].length()) &&
        !m_thing.has("site long|short") && !m_thing.has("run"))
        m_shop.ask(
            m_thing, tr("Which side has “%1”?").arg(m_shop.nameOf(m_thing)),
            {{tr("A long side"), u"in one long side"_s}, {tr("A short side"), u"in one short side"_s}});
    return either(site.is("short") || m_thing.has("site short") ? along : 1 - along);
}

Faces SeatFinder::wall(const Detail& site) {
    const Piece& host = *m_host;
    const bool isBoth = site.is("each|many") && !site.is("one");
    m_oneWall = true;
    const std::vector<int> sides =
        isBoth ? std::vector{1, -1} : std::vector{site.is("left|front|bottom|other") ? -1 : 1};
    if (site.is("left|right|front|back|top|bottom"))
        return {site.is("left|right") ? 0 : site.is("front|back") ? 1 : 2, sides};
    if (host.isRound) {
        const Detail* run = m_thing.find("run x|y|z");
        return {run ? run->axis() : axesAcross(host.axis)[0], sides};
    }
    if (host.isProfile)
        return {host.faceAxis(), sides};
    return sideFace(site, [&](int axis) { return Faces{axis, sides}; });
}

} // namespace tessera::prose
