#include "instruction/demands.h"
#include "shapes/size_pattern.h"

namespace tessera {
namespace {

constexpr double vagueChange = 0.2;

/// The size of a Demand that tags name, or nothing.
QString sizeNamed(const QStringList& tags, const Wording& wording, const Contour& loop) {
    const bool isSlot = classOf(loop) == ShapeClass::Slot;
    const bool hasLength = wording.mentions(u"more/less/adj/size/lead/measure", u"length") &&
                           !wording.mentions(u"more/less/adj/size/lead/measure", u"height");
    for (const auto& [pattern, size] : std::initializer_list<std::pair<const char*, QString>>{
             {"x length/width/first/second?|first|left/right length/width?", u"x"_s},
             {"y length/width/height/first/second?|second|height|up/down length/height/width?", u"y"_s},
             {"length|long", u"length"_s},
             {"short", u"breadth"_s},
             {"width", isSlot || hasLength ? u"breadth"_s : u"x"_s},
             {"radius inner?", u"radius"_s},
             {"area", u"area"_s},
             {"perimeter", u"perimeter"_s},
             {"flats", u"flats"_s},
             {"corners", u"corners"_s}})
        if (misfitOf(tags, pattern))
            return size;
    return misfitOf(tags, "side length?") ? u"side"_s : QString();
}

class ResizeReader {
public:
    ResizeReader(Wording& wording, const Setting& setting) : m_wording(wording), m_setting(setting) {}

    Alteration read() {
        m_changes = m_wording.find(u"more/less");
        m_isAround = m_wording.take(u"fact", u"around");
        for (const Amount* amount : m_wording.amounts())
            if (amount->kind != Amount::Angle && !amount->has(u"count") && readAmount(*amount))
                amount->use();
        // Beside another verb, as in "shave a flat", a comparative only says which way that one works.
        if (m_demands.empty() && m_wording.steps().size() > 1 &&
            m_wording.mentions(u"op", u"flat/notch/chamfer/fillet/step/offset/tab/bulge"))
            m_wording.take(u"more/less", u"size");
        else if (m_demands.empty() && !m_wording.mentions(u"number"))
            readVague();
        const bool keepsArea = !m_demands.empty() && m_wording.take(u"kept", u"area");
        const bool keepsRatio = !m_demands.empty() && m_wording.take(u"kept", u"ratio");
        if (m_demands.empty())
            return {};
        m_wording.take(u"more/less");
        if (keepsArea) // As in "and adjust the height".
            m_wording.take(u"size", u"width/height/length");
        Anchor anchor = Anchor::read(m_wording);
        for (const Word* word : m_wording.takeAll(u"moving"))
            anchor.sides = -directionOf(*word);
        const auto pivot = m_wording.mentions(u"pivot") ? readPivot(m_wording, m_setting) : nullptr;
        return [=, demands = m_demands](const Contour& old) {
            Contour contour = meetDemands(old, demands, anchor, keepsRatio);
            if (pivot) {
                const Vec2 away = old.bounds().centre() - pivot(old);
                const Vec2 growth{contour.extent({1, 0}) / old.extent({1, 0}),
                                  contour.extent({0, 1}) / old.extent({0, 1})};
                contour = contour.moved(Motion::by(pivot(old) + Vec2{away.x * growth.x, away.y * growth.y} -
                                                   contour.bounds().centre()));
            }
            const Vec2 across = axisOf(old, demands[0].size).left();
            if (keepsArea && demands.size() == 1 && across != Vec2()) {
                for (int i = 0; i < 40; ++i)
                    contour = lengthened(contour, across,
                                         {1, contour.extent(across) * (old.area() / contour.area() - 1)},
                                         anchor.sides);
            }
            if (keepsArea && std::abs(contour.area() / old.area() - 1) > 1e-5)
                throw Error(tr("The area cannot stay as it is with that change."));
            return contour;
        };
    }

private:
    /// The comparative that governs a number: the nearest in its clause, else the last before it.
    const Word* changeFor(const Amount& amount) const {
        const Word& number = *amount.number;
        const auto found = std::ranges::min_element(m_changes, {}, [&](const Word* word) {
            const int away = std::abs(word->span.begin - number.span.begin);
            return word->clause == number.clause  ? away
                   : word->clause < number.clause ? 10000 + away
                                                  : 1 << 20;
        });
        if (found == m_changes.end())
            return nullptr;
        // "30 wide and 2 taller": a number that names its own size in a clause of its own is absolute.
        const bool standsAlone =
            (*found)->clause != number.clause &&
            (amount.word(u"adj") || amount.word(u"lead") || amount.has(u"first") || amount.has(u"second"));
        return standsAlone ? nullptr : *found;
    }

    bool readAmount(const Amount& amount) {
        const Word* change = changeFor(amount);
        QStringList tags = amount.tags();
        // In "2 bigger and 3 to the left", the second is a move.
        if (change && change->clause != amount.number->clause && change->meaning == u"size" &&
            !m_demands.empty() && amount.word(u"dir") && m_demands.back().side == Vec2())
            return false;
        if (change &&
            (amount.has(u"gap") || amount.has(u"wall") || (amount.has(u"host") && amount.has(u"to"))))
            return readWall(amount);
        const bool isAbsolute = tags.removeAll(u"to") > 0 || !change;
        if (isAbsolute && amount.kind == Amount::Length && !couldBeSize(amount, change))
            return false;
        const double times = tags.removeAll(u"both") > 0 ? 2 : 1;
        const bool isInward = tags.removeAll(u"inward") > 0;
        tags.removeAll(u"outward");

        const double sign = isInward || (change && change->is(u"less")) ? -1 : 1;
        const bool isScale =
            amount.kind == Amount::Factor || (m_wording.mentions(u"op", u"scale") && misfitOf(tags, "bare") &&
                                              amount.number->quantity.unit == Unit::None);

        Demand demand;
        std::vector<Word*> sides = m_wording.find(u"edge/dir", u"left/right/up/down");
        if (const Word* own = amount.word(u"edge") ? amount.word(u"edge") : amount.word(u"dir"))
            demand.side = directionOf(*own);
        else if (sides.size() == 1 && m_wording.amounts().size() == 1)
            demand.side = directionOf(*sides[0]), tags << sides[0]->meaning, sides[0]->used = true;
        if (const std::vector<Word*> axes = m_wording.find(u"axis");
            axes.size() == 1 && m_wording.amounts().size() == 1)
            tags << axes[0]->meaning, axes[0]->used = true;
        const Word* kind = change ? change : m_changes.empty() ? nullptr : m_changes.front();
        if (kind && kind->meaning != u"size" && misfitOf(tags, "bare"))
            tags = {kind->meaning};
        tags.removeDuplicates();
        demand.size = misfitOf(tags, "bare") && !tags.contains(u"side")
                          ? QString()
                          : sizeNamed(tags, m_wording, m_setting.loop);
        if (demand.size.isEmpty() && !misfitOf(tags, "bare"))
            return false;

        if (isScale) {
            const double value =
                amount.kind == Amount::Factor ? amount.value : amount.number->quantity.number;
            const bool isPercent = amount.number->meaning == u"factor";
            demand.target.factor =
                isAbsolute || (isPercent && value >= 1 && m_wording.mentions(u"op", u"scale")) ? value
                : isPercent             ? 1 + sign * value
                : sign < 0 && value > 1 ? 1 / value
                                        : value;
            demand.size = demand.size.isEmpty() ? u"scale"_s : demand.size;
        } else if (demand.size.isEmpty() || (m_isAround && demand.size != u"radius")) {
            return readUnnamed(amount, isAbsolute, sign * times);
        } else {
            demand.target = {isAbsolute ? 0.0 : 1.0, (isAbsolute ? 1 : sign * times) * amount.size()};
        }
        m_demands.push_back(demand);
        // "3 off the top and bottom edges" is 3 off each.
        if (std::ranges::any_of(amount.words, [&](const Word* word) {
                return word->is(u"edge") && directionOf(*word).dot(demand.side) < 0;
            }))
            m_demands.push_back({demand.size, demand.target, -demand.side});
        return true;
    }

    /// A number that another step has left over, or one that is measured from a side, is no new size.
    static bool couldBeSize(const Amount& amount, const Word* change) {
        if ((amount.has(u"from") && !amount.has(u"first") && !amount.has(u"second")) ||
            (amount.number->isOfDetail() && !amount.has(u"radius")))
            return false;
        if (!change && amount.word(u"way"))
            return false;
        if (std::ranges::any_of(amount.tags(), [](const QString& tag) {
                return isAmong(tag,
                               u"width/length/height/x/y/first/second/radius/area/perimeter/flats/corners");
            }))
            return change || (!amount.word(u"dir") && !amount.word(u"edge"));
        return isAmong(amount.number->owner, u"/resize/shape") && !amount.word(u"edge") &&
               (change || !amount.word(u"dir"));
    }

    /// "Until 5 is left to the edge", on one side or wherever the wall is thinnest.
    bool readWall(const Amount& amount) {
        const Contour* host = m_setting.host();
        const std::vector<Word*> sides = m_wording.takeAll(u"edge/dir", u"left/right/up/down");
        if (!host || m_wording.mentions(u"other") ||
            std::ranges::any_of(sides, [&](const Word* side) { return side->meaning != sides[0]->meaning; }))
            return false;
        const Contour& loop = m_setting.loop;
        if (sides.empty()) {
            m_demands.push_back({u"around"_s, {1, distanceBetween(loop, *host) - amount.value}});
            return loop.isCircle();
        }
        const Vec2 way = directionOf(*sides[0]);
        const Side& wall = host->sides[sideToward(*host, loop.centre(), way)];
        const double growth = wall.from.dot(way) - loop.reach(way) - amount.value;
        const bool isCentred = m_wording.mentions(u"stay", u"centre");
        if (loop.isCircle())
            m_demands.push_back({u"radius"_s, {1, growth}});
        else
            m_demands.push_back({way.x != 0 ? u"x"_s : u"y"_s,
                                 {1, isCentred ? 2 * growth : growth},
                                 isCentred ? Vec2() : way});
        return !wall.isArc() && std::abs(wall.heading(0).dot(way)) < 1e-9;
    }

    bool readUnnamed(const Amount& amount, bool isAbsolute, double sign) {
        const ShapeClass kind = classOf(m_setting.loop);
        const Target target{isAbsolute ? 0.0 : 1.0, (isAbsolute ? 1 : sign) * amount.value};
        if (m_isAround) {
            m_demands.push_back({u"around"_s, {1, std::copysign(amount.value, sign)}});
        } else if (!isAbsolute && amount.value > 0.7 * m_setting.loop.bounds().longerSide()) {
            throw NotUnderstood(
                tr("Say whether it changes by “%1” or to that.").arg(m_wording.quote(amount)));
        } else if (kind == ShapeClass::Circle) {
            m_wording.assume(tr("The size is of the diameter."));
            m_demands.push_back({u"radius"_s, {target.factor, target.addend / 2}});
        } else if (isKindOf(kind, ShapeClass::RegularPolygon) && m_setting.loop.sides.size() % 2 == 0) {
            m_wording.assume(tr("The size is across the flats."));
            m_demands.push_back({u"flats"_s, target});
        } else if (!isAbsolute) {
            m_wording.assume(tr("Both the length and the width change by that much."));
            m_demands.insert(m_demands.end(), {{u"length"_s, target}, {u"breadth"_s, target}});
        } else {
            return false;
        }
        return true;
    }

    void readVague() {
        for (const Word* change : m_changes) {
            const QString size = change->meaning == u"size"
                                     ? u"scale"_s
                                     : sizeNamed({change->meaning}, m_wording, m_setting.loop);
            if (size.isEmpty())
                continue;
            m_wording.assume(tr("It changes by %1%.").arg(100 * vagueChange));
            m_demands.push_back({size, {change->is(u"more") ? 1 + vagueChange : 1 - vagueChange}});
        }
    }

    Wording& m_wording;
    const Setting& m_setting;
    std::vector<Word*> m_changes;
    std::vector<Demand> m_demands;
    bool m_isAround = false;
};

} // namespace

Alteration readResize(Wording& wording, const Setting& setting) {
    return ResizeReader(wording, setting).read();
}

void resolveMeasures(Wording& wording, const Contour& loop) {
    const std::vector<Amount*> amounts = wording.amounts();
    for (Amount* amount : amounts) {
        Word* measure = amount->word(u"measure");
        if (!measure || amount->kind != Amount::Factor)
            continue;
        measure->used = true;
        const bool isDiameter = measure->meaning == u"diameter";
        const QString size = isDiameter ? u"radius"_s : sizeNamed({measure->meaning}, wording, loop);
        double base = sizeOf(loop, size) * (isDiameter ? 2 : 1);
        // In "10 high and twice as wide as high", the height is the new one.
        for (const Amount* other : amounts) {
            if (other == amount)
                continue;
            if (wording.mentions(u"more/less/by") || other->kind == Amount::Factor)
                throw NotUnderstood(tr("It is not clear whether “%1” means the old size or the new.")
                                        .arg(wording.quote(*amount)));
            if (!wording.mentions(u"shape") && sizeNamed(other->tags(), wording, loop) == size)
                base = other->size() * (isDiameter ? 2 : 1);
        }
        amount->kind = Amount::Length;
        amount->value *= base;
    }
}

} // namespace tessera
