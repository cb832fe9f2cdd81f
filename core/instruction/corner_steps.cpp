#include "instruction/steps.h"
#include "shapes/corners.h"

#include <QSet>

namespace tessera {
namespace {

/// Which corners get which cut. Sizes of 0 are chosen to suit the sides.
struct CornerOrder {
    QStringList places;
    CornerCut cut;
};

std::vector<size_t> cornersAt(const Contour& contour, std::vector<size_t> corners, const QString& place) {
    if (place == u"inner" || place == u"outer")
        std::erase_if(corners, [&](size_t i) { return (contour.turnAt(i) < 0) != (place == u"inner"); });
    if (place == u"inner" || place == u"outer" || place == u"all" || corners.empty())
        return corners;
    const Vec2 size = contour.bounds().size();
    const Vec2 way = directionOf({.meaning = place});
    const auto reach = [&](size_t i) { return contour.sides[i].from.dot({way.x / size.x, way.y / size.y}); };
    const double farthest = reach(std::ranges::max(corners, {}, reach));
    std::erase_if(corners, [&](size_t i) { return reach(i) < farthest - 1e-6; });
    if (way.x != 0 && way.y != 0 && corners.size() > 1)
        throw Error(tr("The loop has no one corner there."));
    return corners;
}

CornerCut suited(CornerCut cut, const Contour& contour) {
    if (cut.size != 0)
        return cut;
    const double shortest = std::ranges::min(contour.sides, {}, &Side::length).length();
    double sharpest = 1;
    for (const size_t i : sharpCorners(contour))
        sharpest = std::max(sharpest, std::tan(std::abs(contour.turnAt(i)) / 2));
    cut.size = shortest *
               (cut.kind == CornerCut::Step      ? 0.4
                : cut.kind == CornerCut::Dogbone ? 0.12
                                                 : 0.25) /
               sharpest;
    return cut;
}

/// The radius at which the first side between the chosen corners is used up.
double largestFillet(const Contour& contour, const QSet<size_t>& chosen) {
    const auto setback = [&](size_t corner) {
        return chosen.contains(corner) ? std::tan(std::abs(contour.turnAt(corner)) / 2) : 0;
    };
    double radius = contour.perimeter();
    for (size_t i = 0; i < contour.sides.size(); ++i)
        if (const double both = setback(i) + setback((i + 1) % contour.sides.size()); both > 0)
            radius = std::min(radius, contour.sides[i].length() / both);
    return radius;
}

CornerCut readCut(Wording& wording, CornerCut::Kind kind) {
    CornerCut cut{kind};
    if (kind == CornerCut::Chamfer || kind == CornerCut::Step) {
        std::optional<double> level = wording.takeSize("x/width length/leg/first/second?");
        std::optional<double> upright = wording.takeSize("y/height/depth length/leg/first/second?");
        level = level ? level : wording.takeSize("first/second leg?|length");
        upright = upright ? upright : wording.takeSize("first/second leg?");
        const std::optional<double> angle = wording.takeSize("angle", Amount::Angle);
        cut.size = level     ? *level
                   : upright ? *upright
                             : wording.takeSize("bare|leg length?|inward|side").value_or(0);
        cut.upright = upright.value_or(0);
        if (angle && *angle != 45)
            throw Error(tr("Give a chamfer that is not at 45° by its two legs, such as 3 x 2."));
        if (level && upright && *level != *upright && !wording.mentions(u"axis/adj"))
            wording.assume(tr("The first size of the corner is the level one."));
    } else {
        cut.size = wording.takeSize("radius|bare").value_or(0);
    }
    return cut;
}

} // namespace

Alteration readCornerCut(Wording& wording, const QString& kind) {
    static const QStringList kinds{u"fillet"_s, u"chamfer"_s, u"step"_s, u"scallop"_s, u"dogbone"_s};
    const auto how = static_cast<CornerCut::Kind>(kinds.indexOf(kind));
    int count = 0;
    for (const Word* word : wording.takeAll(u"cornercount"))
        count = static_cast<int>(word->quantity.number);
    std::vector<Word*> places = wording.takeAll(u"corner/dir/edge");
    QStringList spared;
    for (const Word* word : wording.takeAll(u"except"))
        spared << word->meaning;
    wording.take(u"profile");
    const bool isFull = how == CornerCut::Fillet && wording.take(u"utmost");
    wording.take(u"way", u"out");

    // Each size goes with the corners of its own clause, where there are several sizes.
    std::vector<CornerOrder> orders;
    for (std::vector<Amount*> left = wording.amounts(); orders.empty() || !left.empty();) {
        const int clause = left.empty() ? 0 : left.front()->number->clause;
        orders.push_back({{}, readCut(wording, how)});
        const std::vector<Amount*> rest = wording.amounts();
        const bool hasMore = rest.size() < left.size() &&
                             std::ranges::any_of(
                                 places,
                                 [&](const Word* place) {
                                     return !rest.empty() && place->clause == rest.front()->number->clause &&
                                            place->clause > clause;
                                 });
        std::erase_if(places, [&](const Word* place) {
            const bool isMine = !hasMore || place->clause < rest.front()->number->clause;
            if (isMine)
                orders.back().places << place->meaning;
            return isMine;
        });
        left = hasMore ? rest : std::vector<Amount*>();
    }
    for (CornerOrder& order : orders) {
        if (order.places.size() > 1)
            order.places.removeAll(u"all");
        if (order.places.removeAll(u"opposite") > 0 && order.places.isEmpty())
            order.places = {u"upright"_s, u"downleft"_s};
        const bool isOpen = order.places.isEmpty() || order.places == QStringList{u"all"_s};
        if (isOpen)
            order.places = {count == 1 || (how == CornerCut::Step && count == 0 && order.places.isEmpty())
                                ? u"upright"_s
                            : count == 2 ? u"up"_s
                                         : u"all"_s};
        if (order.cut.size == 0 && !isFull)
            wording.assume(tr("The size of the corners is chosen to suit the sides."));
    }

    return [=](const Contour& old) {
        const Contour contour = sharpCorners(old).empty() ? unfilleted(old) : old;
        std::vector<std::pair<size_t, CornerCut>> cuts;
        for (const CornerOrder& order : orders) {
            QSet<size_t> chosen;
            for (const QString& place : order.places)
                for (const size_t corner : cornersAt(contour, sharpCorners(contour), place))
                    chosen << corner;
            for (const QString& place : spared)
                for (const size_t corner : cornersAt(contour, sharpCorners(contour), place))
                    chosen.remove(corner);
            CornerCut cut = order.cut;
            if (isFull && cut.size == 0)
                cut.size = largestFillet(contour, chosen);
            for (const size_t corner : chosen)
                cuts.emplace_back(corner, suited(cut, contour));
        }
        if (cuts.empty())
            throw Error(tr("The loop has no such corners."));
        if (count > 0 && orders.size() == 1 && spared.isEmpty() && std::ssize(cuts) != count)
            throw Error(tr("The loop has %1 such corners, not %2.").arg(cuts.size()).arg(count));
        if (contour.sides.size() != old.sides.size() && cuts.size() != sharpCorners(contour).size())
            throw Error(tr("The corners are already rounded, so they can only change together."));
        return cutCorners(contour, cuts);
    };
}

} // namespace tessera
