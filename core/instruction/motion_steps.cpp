#include "instruction/steps.h"
#include "shapes/size_pattern.h"

namespace tessera {
namespace {

/// Where to take a contour.
using Shift = std::function<Vec2(const Contour&)>;

/// Slides a contour along a direction until `excess`, which falls as fast as it moves or slower, is zero.
Shift sliding(const std::function<Vec2(const Contour&)>& wayOf,
              const std::function<double(const Contour&)>& excess) {
    return [=](const Contour& contour) {
        const Vec2 way = wayOf(contour);
        Vec2 shift;
        for (int i = 0; i < 200; ++i) {
            const double left = excess(contour.moved(Motion::by(shift)));
            if (std::abs(left) < contour.tolerance() * 1e-5)
                return shift;
            shift = shift + way * left;
        }
        throw Error(tr("No place that way is at that distance."));
    };
}

Shift toDistanceFromLoop(const Contour& other, double distance, bool betweenCentres,
                         std::optional<Vec2> axis) {
    return sliding(
        [=](const Contour& contour) {
            const Vec2 toward = (other.centre() - contour.centre()).unit();
            return axis ? *axis * (axis->dot(toward) < 0 ? -1 : 1) : toward;
        },
        [=](const Contour& contour) {
            return (betweenCentres ? (other.centre() - contour.centre()).length()
                                   : distanceBetween(contour, other)) -
                   distance;
        });
}

Shift toDistanceFromEdge(const Contour& host, Vec2 way, double distance, bool fromCentre) {
    return sliding([=](const Contour&) { return way; },
                   [=, edge = std::optional<Side>()](const Contour& contour) mutable {
                       edge = edge.value_or(host.sides[sideToward(host, contour.centre(), way)]);
                       const Vec2 normal = edge->isArc()
                                               ? (contour.centre() + way * 1e-6 - edge->centre()).unit()
                                               : edge->outward(0);
                       const double wall = edge->isArc() ? edge->centre().dot(normal) + edge->radius()
                                                         : edge->from.dot(normal);
                       return wall - (fromCentre ? contour.centre().dot(normal) : contour.reach(normal)) -
                              distance;
                   });
}

Shift toLevel(Vec2 axis, double level, const Anchor& anchor = {}) {
    return [=](const Contour& contour) { return axis * (level - anchor.pointOf(contour).dot(axis)); };
}

/// Reads the amounts of a move into shifts, which then apply in turn.
class MoveReader {
public:
    MoveReader(Wording& wording, const Setting& setting) : m_wording(wording), m_setting(setting) {}

    std::vector<Shift> read(bool isVerbless) {
        for (Word* word : m_wording.takeAll(u"heading"))
            m_heading = directionOf(*word);
        for (const Word* word : m_wording.takeAll(u"towards/awayfrom"))
            m_heading = (placeNamed(*word, m_setting) - m_setting.loop.centre()).unit() *
                        (word->is(u"towards") ? 1 : -1);
        const bool mayAim = !isVerbless && m_wording.amounts().size() > 1;
        if (const Amount* angle = !mayAim ? nullptr : m_wording.takeAmount("angle right?", Amount::Angle))
            m_heading = polar(1, m_wording.take(u"way", u"cw") ? -angle->value : angle->value);
        for (const Amount* amount : m_wording.amounts())
            if (amount->kind == Amount::Length && !amount->number->isOfDetail() &&
                amount->number->owner != u"chamfer" &&
                (!isVerbless || amount->word(u"dir") || m_wording.mentions(u"fact", u"relative")))
                readAmount(*amount);
        readPlaces();
        if (!m_shifts.empty() && m_measured) {
            m_wording.take(u"dir/axis/edge/other");
            m_wording.take(u"size", u"centre");
        }
        m_wording.take(u"way", u"ccw");
        m_wording.take(u"fact", u"relative");
        return m_shifts;
    }

private:
    std::optional<Vec2> loose(QStringView kind) {
        const std::vector<Word*> words = m_wording.find(kind);
        return words.empty() ? std::nullopt : std::optional(directionOf(*words.front()));
    }

    void readAmount(const Amount& amount) {
        const Word* dir = amount.word(u"dir");
        const Word* axis = amount.word(u"axis");
        const QStringList tags = amount.tags();
        const auto along = [](Vec2 way) { return Vec2{std::abs(way.x), std::abs(way.y)}; };
        if (dir && misfitOf(tags, "fromcentre left/right/up/down centre?")) {
            const Vec2 way = directionOf(*dir);
            m_shifts.push_back(toLevel(way, hostOf(m_setting).centre().dot(way) + amount.value));
        } else if (misfitOf(tags,
                            "from/gap/centres/other/host/wall "
                            "left/right/up/down/x/y/centre/to/width/upleft/upright/downleft/downright?")) {
            if (!readDistance(amount))
                return;
        } else if (axis && misfitOf(tags, "x/y to")) {
            m_shifts.push_back(toLevel(along(directionOf(*axis)),
                                       m_setting.model.shift.dot(directionOf(*axis)) + amount.value));
        } else if (misfitOf(tags, "left/right/up/down/upleft/upright/downleft/downright/x/y/diagonal "
                                  "centre?|bare|centre")) {
            std::optional<Vec2> way = dir ? directionOf(*dir) : m_heading;
            if (!way && axis) // "Along x" means toward +X, wherever the view has put it.
                way = std::abs(m_setting.model.x.dot(directionOf(*axis))) > 0.5 ? m_setting.model.x
                                                                                : m_setting.model.y;
            if (!way && m_wording.amounts().size() == 1) {
                way = loose(u"dir");
                if (way)
                    m_wording.take(u"dir");
            }
            if (!way || amount.word(u"edge"))
                return;
            // "5 up and right" may be 5 each way or 5 in all, unless it is called diagonal.
            if (way->x != 0 && way->y != 0 && dir && !amount.has(u"diagonal"))
                return;
            m_shifts.emplace_back([shift = *way * amount.value](const Contour&) { return shift; });
        } else {
            return;
        }
        amount.use();
    }

    bool readDistance(const Amount& amount) {
        const std::vector<Word*> others = m_wording.find(u"other");
        const bool isGap = m_wording.mentions(u"size", u"gap") || amount.has(u"gap") || amount.has(u"wall") ||
                           amount.has(u"side") != bool(amount.word(u"edge")) ||
                           std::ranges::count(amount.words, u"edge"_s, &Word::kind) > 1;
        const bool isCentre =
            amount.has(u"centre") || amount.has(u"centres") || !m_wording.find(u"size", u"centre").empty();
        const Contour* other =
            others.empty() || amount.has(u"host") ? nullptr : &otherLoop(m_setting, others.front()->meaning);
        const bool fromCentre = isCentre || (!isGap && (!other || other->isCircle()) &&
                                             (m_setting.loop.isCircle() || m_setting.role == Setting::New));
        if (!isGap && !isCentre)
            m_wording.assume(fromCentre ? tr("The distance is to the loop's centre.")
                                        : tr("The distance is to the loop's edge."));
        m_measured = true;
        if (other) {
            const std::optional<Vec2> axis = loose(u"axis");
            m_shifts.push_back(
                toDistanceFromLoop(*other, amount.value, fromCentre, axis ? axis : loose(u"dir")));
            return true;
        }
        std::vector<Vec2> ways;
        for (const Word* word : amount.words)
            if (word->is(u"edge"))
                ways.push_back(directionOf(*word));
        if (const std::optional<Vec2> way = m_heading ? m_heading : loose(u"dir"); ways.empty() && way)
            ways.push_back(*way);
        if (ways.empty() && loose(u"edge"))
            ways.push_back(*loose(u"edge"));
        for (const Vec2 way : ways)
            for (const Vec2 part : {Vec2{way.x, 0}, Vec2{0, way.y}})
                if (part != Vec2())
                    m_shifts.push_back(
                        toDistanceFromEdge(hostOf(m_setting), part.unit(), amount.value, fromCentre));
        return !ways.empty();
    }

    void readPlaces() {
        for (const Word* word : m_wording.takeAll(u"level")) {
            const std::vector<Word*> others = m_wording.takeAll(u"other");
            const Vec2 way = directionOf(*word);
            m_shifts.push_back(toLevel(
                way, otherLoop(m_setting, others.empty() ? u"any"_s : others[0]->meaning).reach(way), {way}));
            m_measured = true;
        }
        for (const Word* edge : m_wording.takeAll(u"oncentreline/onaxis")) {
            const Vec2 way = directionOf(*edge);
            const Vec2 point = edge->is(u"onaxis") ? m_setting.model.shift : hostOf(m_setting).centre();
            m_shifts.push_back(toLevel(way, point.dot(way), {way}));
        }
        std::vector<Word*> coordinates = m_wording.find(u"coord");
        std::erase_if(coordinates, [](const Word* word) { return word->isOfDetail(); });
        if (coordinates.size() > 2)
            throw NotUnderstood(tr("The instruction gives more than one place."));
        Anchor anchor;
        if (!coordinates.empty()) {
            for (const Word* corner :
                 m_wording.takeAll(u"corner/edge", u"upleft/upright/downleft/downright/left/right/up/down"))
                anchor.sides = anchor.sides +
                               Vec2{std::round(directionOf(*corner).x), std::round(directionOf(*corner).y)};
            m_wording.take(u"size", u"centre");
            m_wording.take(u"fact", u"centred");
        }
        for (Word* word : coordinates) {
            word->used = true;
            const Vec2 axis = word->meaning == u"U" ? m_setting.model.x : m_setting.model.y;
            m_shifts.push_back(
                toLevel(axis, m_setting.model.shift.dot(axis) + word->quantity.number, anchor));
        }
        for (const Word* word : m_wording.takeAll(u"goto")) {
            const std::vector<Word*> axes = m_wording.takeAll(u"axis");
            for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}})
                if (axes.empty() ||
                    std::ranges::any_of(axes, [&](const Word* w) { return directionOf(*w) == axis; }))
                    m_shifts.push_back(toLevel(axis, placeNamed(*word, m_setting).dot(axis)));
        }
    }

    Wording& m_wording;
    const Setting& m_setting;
    std::vector<Shift> m_shifts;
    std::optional<Vec2> m_heading;
    bool m_measured = false;
};

} // namespace

Alteration readMove(Wording& wording, const Setting& setting, bool isVerbless) {
    const std::vector<Shift> shifts = MoveReader(wording, setting).read(isVerbless);
    if (shifts.empty())
        return {};
    return [shifts](Contour contour) {
        for (const Shift& shift : shifts)
            contour = contour.moved(Motion::by(shift(contour)));
        return contour;
    };
}

} // namespace tessera
