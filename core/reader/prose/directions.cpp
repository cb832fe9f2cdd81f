#include "reader/prose/seats.h"

namespace tessera::prose {

int axisMeasuring(const Piece& host, double size, int except) {
    for (int axis = 0; axis < 3; ++axis)
        if (axis != except && isClose(host.box[axis].length(), size, 1e-6))
            return axis;
    return -1;
}

int axisOfRun(const Detail& run, const Piece& host) {
    const int face = host.faceAxis();
    const int along = host.longAxisAcross(face);
    if (run.axis() >= 0)
        return run.axis();
    if (run.is("right|left|front|back|top|bottom"))
        return run.is("right|left") ? 0 : run.is("front|back") ? 1 : 2;
    if (run.is("radial"))
        return host.isRound ? axesAcross(host.axis)[0] : thirdAxis(along, face);
    if (host.isRound)
        return run.is("across !length|width|thickness|height") || run.is("horizontal") ||
                       run.is("width !full|sized|pierced|across")
                   ? axesAcross(host.axis)[0]
                   : host.axis;
    if (run.is("sized"))
        return run.is("length") && isClose(host.box[along].length(), run.value)
                   ? along
                   : axisMeasuring(host, run.value);
    if (run.is("axial"))
        return host.isPlate() || host.hollow ? host.axis : host.longAxis();
    if (run.is("vertical|height"))
        return 2;
    if (run.is("length"))
        return host.isProfile || !host.isPlate() ? host.longAxis() : along;
    if (run.is("thickness"))
        return face;
    return run.is("horizontal") ? 0 : run.is("width|across|depth") ? thirdAxis(along, face) : -1;
}

int sideOfEnd(Workshop& shop, const Detail& site, const Piece& host, int axis, int usual) {
    int& last = shop.lastSide[size_t(axis)];
    if (site.is("back") && host.isRegion && host.freeAxis == axis)
        return -host.freeSide;
    // Of "the top front edge", the word that belongs to this axis.
    if (site.is(std::array{"left|right", "front|back", "top|bottom"}[size_t(axis)]))
        return site.is(std::array{"right", "back", "top"}[size_t(axis)]) ? 1 : -1;
    if (site.is("top|right|back|bottom|left|front|floor"))
        return site.is("top|right|back") ? 1 : -1;
    if (host.freeAxis == axis && !site.is("other|one|away"))
        return site.is("heel|corner") ? -host.freeSide : host.freeSide;
    const Range all = shop.bounds()[axis];
    if (site.is("part"))
        if (const std::vector<Piece> named = shop.piecesNamed(site);
            !named.empty() && !isClose(named[0].box[axis].middle().value(), all.middle().value()))
            return (named[0].box[axis].middle().value() > all.middle().value()) != site.is("away") ? 1 : -1;
    const auto girth = [&](int side) {
        double widest = 0;
        for (const Piece& piece : shop.pieces)
            if (!piece.isCut && isClose(piece.box[axis].end(side).value(), all.end(side).value()))
                widest = std::max(widest, piece.outlines[side > 0].curves.empty()
                                              ? 0
                                              : Contour::of(piece.outlines[side > 0]).area());
        return widest;
    };
    const auto outermost = std::ranges::find_if(shop.pieces | std::views::reverse,
                                                [](const Piece& piece) { return !piece.isCut; });
    if (site.is("free") && outermost->freeAxis == axis)
        return last = outermost->freeSide;
    if (site.is("big|small|tip|free|flat") && !isClose(girth(1), girth(-1)))
        return last = (girth(1) > girth(-1)) == site.is("big|flat") ? 1 : -1;
    if (site.is("other"))
        return last != 0 ? -last : -usual;
    if (!site.is("one") && last != 0)
        return last;
    return last = usual;
}

} // namespace tessera::prose
