#include "instruction/steps.h"
#include "shapes/reshaping.h"

namespace tessera {

Alteration readRotation(Wording& wording, const Setting& setting) {
    const bool isAbsolute = wording.take(u"absolute") || wording.take(u"size", u"to");
    const Amount* amount = wording.takeAmount("angle", Amount::Angle);
    amount = amount ? amount : wording.takeAmount("bare");
    if (!amount)
        return {};
    const bool isClockwise = wording.take(u"way", u"cw");
    const double angle = amount->number->quantity.number * (isClockwise ? -1 : 1);
    if (!isClockwise && !wording.take(u"way", u"ccw") && std::fmod(angle, 180) != 0)
        wording.assume(tr("It turns anticlockwise."));
    wording.take(u"face", u"axis") && wording.take(u"lie");
    return [=, pivot = readPivot(wording, setting)](const Contour& contour) {
        return contour.moved(
            Motion::turning(angle - (isAbsolute ? degrees(longAxis(contour).angle()) : 0), pivot(contour)));
    };
}

Alteration readMirror(Wording& wording, const Setting& setting) {
    std::optional<Vec2> normal;
    std::function<Vec2(const Contour&)> pivot;
    const auto at = [](Vec2 point) { return [point](const Contour&) { return point; }; };
    const bool isOwn = !wording.find(u"self").empty() && wording.mentions(u"stay", u"centre");
    for (const Word* line : wording.takeAll(u"line")) {
        normal = directionOf(*line).left();
        // "The Y axis" is the part's, unless the loop is to stay where it is.
        if (!wording.find(u"host").empty())
            pivot = at(hostOf(setting).centre());
        else if (!isOwn && !wording.mentions(u"stay", u"centre") && !wording.take(u"own"))
            pivot = at(setting.model.shift);
    }
    for (const Word* line : wording.takeAll(u"coord")) {
        normal = line->meaning == u"U" ? setting.model.x : setting.model.y;
        pivot = at(setting.model.shift + *normal * line->quantity.number);
    }
    for (const Word* edge : wording.takeAll(u"edge")) {
        normal = directionOf(*edge);
        pivot = [way = *normal](const Contour& contour) { return way * contour.reach(way); };
    }
    for (const Word* axis : wording.takeAll(u"axis"))
        normal = normal.value_or(directionOf(*axis));
    if (wording.take(u"otherside")) {
        const Vec2 away = setting.loop.centre() - hostOf(setting).centre();
        normal = normal.value_or(std::abs(away.x) >= std::abs(away.y) ? Vec2{1, 0} : Vec2{0, 1});
        pivot = at(hostOf(setting).centre());
    }
    if (!normal)
        wording.assume(tr("It is mirrored from left to right."));
    pivot = pivot ? pivot : readPivot(wording, setting);
    return [=](const Contour& contour) {
        return contour.moved(Motion::mirroring(normal.value_or(Vec2{1, 0}), pivot(contour)));
    };
}

Alteration readFacing(Wording& wording) {
    const std::vector<Word*> lies = wording.find(u"lie");
    if (lies.size() != 1 || !wording.take(u"face", u"axis"))
        return {};
    lies[0]->used = true;
    return [way = directionOf(*lies[0])](const Contour& contour) {
        return contour.moved(
            Motion::turning(std::remainder(degrees(longAxis(contour).angleTo(way)), 180), contour.centre()));
    };
}

} // namespace tessera
