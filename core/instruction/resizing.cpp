#include "instruction/steps.h"
#include "shapes/corners.h"
#include "shapes/reshaping.h"
#include "shapes/size_pattern.h"

namespace tessera {
namespace {

constexpr double vagueChange = 0.2;

/// A new value, as words give it: "to 30", "5 more", "twice".
struct Target {
    double factor = 0;
    double addend = 0;

    double from(double old) const { return old * factor + addend; }
};

/// One size that is to change, and the side that is to move for it, if just one.
struct Demand {
    QString size;
    Target target;
    Vec2 side;
};

bool isUniform(const QString& size) {
    return !QStringList{u"x"_s, u"y"_s, u"length"_s, u"breadth"_s, u"around"_s}.contains(size);
}

/// A size that only scaling the whole loop can change.
double uniformSize(const Contour& contour, const QString& size) {
    const ShapeClass kind = classOf(contour);
    if (size == u"area" || size == u"perimeter")
        return size == u"area" ? contour.area() : contour.perimeter();
    if (size == u"scale")
        return 1;
    if (size == u"radius" && contour.arcCount() == 1 && !contour.oval && kind != ShapeClass::KeyedBore)
        return std::ranges::find_if(contour.sides, &Side::isArc)->radius();
    if (size != u"radius" && isKindOf(kind, ShapeClass::RegularPolygon)) {
        const Side& side = contour.sides.front();
        return size == u"side"    ? side.length()
               : size == u"flats" ? 2 * contour.distanceTo(contour.centre())
                                  : 2 * (side.from - contour.centre()).length();
    }
    throw Error(
        tr("This loop is %1, which has no one such size. Name the shape that you want.").arg(nameOf(kind)));
}

Vec2 axisOf(const Contour& contour, const QString& size) {
    const Vec2 axis = longAxis(contour);
    if (size == u"length" || size == u"breadth")
        return size == u"length" ? axis : axis.left();
    return size == u"x" ? Vec2{1, 0} : Vec2{0, 1};
}

Contour scaledTo(const Contour& contour, const Demand& demand, Vec2 pivot) {
    const double old = uniformSize(contour, demand.size);
    const double ratio = demand.target.from(old) / old;
    if (!(ratio > 0))
        throw Error(tr("That leaves nothing of the loop."));
    return contour.moved(Motion::scaling(demand.size == u"area" ? std::sqrt(ratio) : ratio, pivot));
}

/// Lengthens a contour, and keeps `anchor`'s side of it where it was. Arcs grow with a factor.
Contour lengthened(const Contour& contour, Vec2 axis, const Target& target, Vec2 anchor) {
    const double change = target.from(contour.extent(axis)) - contour.extent(axis);
    const bool becomesOval =
        contour.isCircle() && target.factor != 1 && target.factor > 0 && target.addend == 0;
    const double radius = contour.extent(axis) / 2;
    const Contour longer = becomesOval
                               ? Contour::ellipse({contour.centre(), axis * (radius + change / 2), radius})
                               : stretched(contour, axis, change);
    return longer.moved(Motion::by(axis * (-change / 2 * std::round(anchor.dot(axis)))));
}

class ResizeReader {
public:
    ResizeReader(Wording& wording, const Setting& setting) : m_wording(wording), m_setting(setting) {}

    Step read() {
        m_changes = m_wording.find(u"more/less");
        m_isAround = m_wording.take(u"fact", u"around");
        for (const Amount* amount : m_wording.amounts())
            if (amount->kind != Amount::Angle && readAmount(*amount))
                amount->use();
        // Beside another verb, as in "shave a flat", a comparative only says which way that one works.
        if (m_demands.empty() && m_wording.steps().size() > 1 &&
            m_wording.mentions(u"op", u"flat/notch/chamfer/fillet/step/offset/tab/bulge"))
            m_wording.take(u"more/less", u"size");
        else if (m_demands.empty() && !m_wording.mentions(u"number"))
            readVague();
        const std::vector<Word*> matches = m_wording.takeAll(u"match");
        const bool keepsArea = !m_demands.empty() && m_wording.take(u"kept", u"area");
        const bool keepsRatio = !m_demands.empty() && m_wording.take(u"kept", u"ratio");
        if (m_demands.empty() && matches.empty())
            return {};
        m_wording.take(u"more/less");
        std::optional<std::pair<QString, QString>> match;
        if (!matches.empty()) {
            const QString model = sizeNamed({matches[0]->meaning});
            match = {model == u"x"        ? u"y"_s
                     : model == u"y"      ? u"x"_s
                     : model == u"length" ? u"breadth"_s
                                          : u"length"_s,
                     model};
        }
        Anchor anchor = Anchor::read(m_wording);
        for (const Word* word : m_wording.takeAll(u"moving"))
            anchor.sides = -directionOf(*word);
        const auto pivot = m_wording.mentions(u"pivot") ? readPivot(m_wording, m_setting) : nullptr;
        return [=, demands = m_demands](const Contour& old) {
            std::vector<Demand> all = demands;
            if (match)
                all.push_back({match->first, {0, old.extent(axisOf(old, match->second))}});
            Contour contour = apply(old, all, anchor, keepsRatio);
            if (pivot) {
                const Vec2 away = old.bounds().centre() - pivot(old);
                const Vec2 growth{contour.extent({1, 0}) / old.extent({1, 0}),
                                  contour.extent({0, 1}) / old.extent({0, 1})};
                contour = contour.moved(Motion::by(pivot(old) + Vec2{away.x * growth.x, away.y * growth.y} -
                                                   contour.bounds().centre()));
            }
            if (keepsArea && all.size() == 1 && !isUniform(all[0].size)) {
                const Vec2 across = axisOf(old, all[0].size).left();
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
    /// Every demand is on the loop as it was, so "20 longer, 10 at each end" says one thing twice.
    static Contour apply(const Contour& old, const std::vector<Demand>& demands, const Anchor& anchor,
                         bool keepsRatio) {
        Contour contour = old;
        std::vector<std::pair<Vec2, Demand>> done;
        for (const Demand& demand : demands) {
            const Vec2 axis =
                isUniform(demand.size) || demand.size == u"around" ? Vec2() : axisOf(old, demand.size);
            const auto earlier = std::ranges::find_if(done, [&](const auto& entry) {
                const bool isOtherSide = entry.second.side.dot(demand.side) < 0;
                return axis == Vec2() ? entry.second.size == demand.size
                                      : std::abs(entry.first.dot(axis)) > 0.99 && !isOtherSide;
            });
            const double was = axis == Vec2() ? 1 : old.extent(axis);
            if (earlier != done.end() &&
                std::abs(earlier->second.target.from(was) - demand.target.from(was)) > 1e-6 * was)
                throw Error(tr("The instruction gives two different values for one size."));
            if (earlier != done.end())
                continue;
            done.emplace_back(axis, demand);
            Vec2 held = anchor.sides;
            for (const Demand& other : demands)
                if (!isUniform(other.size) && std::abs(other.side.dot(axis)) > 0.5 &&
                    (demand.side == Vec2() || &other == &demand))
                    held = -other.side;
            if (demand.size == u"around")
                contour = offsetBy(contour, demand.target.addend);
            else if (axis == Vec2())
                contour = scaledTo(contour, demand, anchor.pointOf(old));
            else if (keepsRatio)
                contour =
                    scaledTo(contour, {u"scale"_s, {0, demand.target.from(was) / was}}, anchor.pointOf(old));
            else
                contour = lengthened(contour, axis, demand.target, held);
        }
        for (const auto& [axis, demand] : done) {
            const auto measure = [&](const Contour& c) {
                return axis == Vec2() ? uniformSize(c, demand.size) : c.extent(axis);
            };
            if (demand.size != u"around" && demand.size != u"scale" &&
                std::abs(measure(contour) / demand.target.from(measure(old)) - 1) > 1e-6)
                throw Error(tr("The sizes in the instruction contradict each other."));
        }
        return contour;
    }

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

    QString sizeNamed(const QStringList& tags) const {
        const bool isSlot = classOf(m_setting.loop) == ShapeClass::Slot;
        const bool hasLength = m_wording.mentions(u"more/less/adj/size/lead/match", u"length") &&
                               !m_wording.mentions(u"more/less/adj/size/lead/match", u"height");
        for (const auto& [pattern, size] : std::initializer_list<std::pair<const char*, QString>>{
                 {"x length/width/first/second?|first|left/right length/width?", u"x"_s},
                 {"y length/width/height/first/second?|second|height|up/down length/height/width?", u"y"_s},
                 {"length|long", u"length"_s},
                 {"width|short", isSlot || hasLength ? u"breadth"_s : u"x"_s},
                 {"radius inner?", u"radius"_s},
                 {"area", u"area"_s},
                 {"perimeter", u"perimeter"_s},
                 {"flats", u"flats"_s},
                 {"corners", u"corners"_s}})
            if (misfitOf(tags, pattern))
                return size;
        return misfitOf(tags, "side length?") ? u"side"_s : QString();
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
        demand.size = misfitOf(tags, "bare") && !tags.contains(u"side") ? QString() : sizeNamed(tags);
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
        return true;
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
        }
        return !m_demands.empty();
    }

    void readVague() {
        for (const Word* change : m_changes) {
            const QString size = change->meaning == u"size" ? u"scale"_s : sizeNamed({change->meaning});
            if (size.isEmpty() || m_wording.mentions(u"match"))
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

Step readResize(Wording& wording, const Setting& setting) {
    return ResizeReader(wording, setting).read();
}

Step readOffset(Wording& wording) {
    const bool isInward = wording.take(u"way", u"in") + wording.take(u"less") > 0;
    const bool isOutward = wording.take(u"way", u"out") + wording.take(u"more") > 0;
    wording.take(u"fact", u"around");
    const std::optional<double> distance = wording.takeSize("bare|inner|outer");
    if (!distance || (isInward && isOutward))
        return {};
    if (!isInward && !isOutward && *distance > 0)
        wording.assume(tr("The offset is outward."));
    return [by = isInward || wording.mentions(u"size", u"inner") ? -std::abs(*distance) : *distance](
               const Contour& contour) { return offsetBy(contour, by); };
}

Step readEdgeMove(Wording& wording, const Setting& setting) {
    std::vector<std::pair<Vec2, Vec2>> moves;
    for (const Word* edge : wording.takeAll(u"reach")) {
        const Vec2 normal = directionOf(*edge);
        for (Word* word : wording.find(u"coord")) {
            const Vec2 axis = word->meaning == u"U" ? setting.model.x : setting.model.y;
            word->used = std::abs(axis.dot(normal)) > 0.5;
            if (word->used)
                moves.emplace_back(
                    normal, normal * ((setting.model.shift + axis * word->quantity.number).dot(normal) -
                                      setting.loop.reach(normal)));
        }
    }
    for (const Amount* amount : wording.amounts()) {
        const Word* edge = amount->word(u"edge");
        const Word* way = amount->word(u"dir");
        if (!edge || amount->kind != Amount::Length ||
            !misfitOf(amount->tags(), "left/right/up/down inward/outward?"))
            continue;
        const Vec2 normal = directionOf(*edge);
        if (!way && !amount->word(u"way") && wording.find(u"heading").empty())
            continue;
        const Vec2 direction = way                    ? directionOf(*way)
                               : amount->word(u"way") ? normal * (amount->has(u"inward") ? -1 : 1)
                                                      : directionOf(*wording.takeAll(u"heading").front());
        moves.emplace_back(normal, direction * amount->value);
        amount->use();
    }
    if (moves.empty())
        return {};
    return [moves](Contour contour) {
        for (const auto& [normal, shift] : moves) {
            contour = lengthened(contour, normal, {1, shift.dot(normal)}, -normal);
            const Vec2 slide = (shift - normal * shift.dot(normal)) * (1 / contour.extent(normal));
            if (slide == Vec2())
                continue;
            if (contour.arcCount() > 0)
                throw Error(tr("Skewing this loop would distort its arcs."));
            contour = contour.moved({Vec2{1, 0} + slide * normal.x, Vec2{0, 1} + slide * normal.y,
                                     slide * contour.reach(-normal)});
        }
        return contour;
    };
}

} // namespace tessera
