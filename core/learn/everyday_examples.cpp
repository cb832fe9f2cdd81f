#include "learn/phrases.h"
#include "learn/synthesis.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::learn {
namespace {

using enum Stroke::Argument;

/// Bodies stand on the XY plane, centred on Z.
class Designer {
public:
    explicit Designer(Dice& dice) : m_dice(dice), m_phrases(dice) {
        m_phrases.set(u"unit"_s, dice.chance(0.6) ? u" mm"_s : QString());
    }

    Synthetic design() {
        const int body = m_dice.weighted({50, 25, 20, 5});
        const double length = size(u"length"_s, 10, 200);
        m_room = body == 0 ? size(u"width"_s, length / 5, length * 1.2) : length;
        m_top = body == 3 ? length : size(u"height"_s, 1, m_dice.chance(0.6) ? 15 : 120);
        set(u"radius"_s, length / 2);
        if (body == 0 || body == 3)
            addRectangle(Stroke::NewSketch, {length, m_room});
        else
            addCircle(Stroke::NewSketch, {}, length);
        if (body == 2)
            addCircle(Stroke::NewHole, {}, size(u"d"_s, length / 6, length * 0.9));
        m_phrases.say(QStringList{u"plate"_s, u"disc"_s, u"tube"_s, u"cube"_s}[body]);
        if (body != 2 && m_dice.chance(0.5))
            addCentreHole();
        if (m_dice.chance(0.35))
            addHoles(body == 0 || body == 3 ? m_dice.below(3) : 3, {length, m_room});
        m_strokes.back().values[Toward] = m_top;
        if (body != 2 && m_dice.chance(0.3))
            addOnTop();
        if (m_dice.chance(0.2))
            m_phrases.say(u"remark"_s);
        return {m_phrases.text(), std::move(m_strokes)};
    }

private:
    double set(const QString& name, double value) {
        m_phrases.set(name, exactNumber(value));
        return value;
    }

    double size(const QString& name, double low, double high) {
        const double steps = std::array{1, 2, 10, 100}[m_dice.weighted({12, 2, 3, 1})];
        return set(name, std::max(1.0, std::round(m_dice.between(low, high) * steps)) / steps);
    }

    void addCircle(Stroke::Opening opens, Vec2 centre, double diameter) {
        m_strokes.push_back({Stroke::Round, opens, Combine::Add, {centre.x, centre.y, 0, 0, diameter / 2}});
    }

    void addRectangle(Stroke::Opening opens, Vec2 s) {
        for (const Vec2 corner : {-s, {s.x, -s.y}, s, {-s.x, s.y}})
            m_strokes.push_back({Stroke::Straight,
                                 std::exchange(opens, Stroke::SameLoop),
                                 Combine::Add,
                                 {corner.x / 2, corner.y / 2}});
    }

    /// A circle or a rectangle in the middle. True for a circle.
    bool addMiddle(Stroke::Opening opens) {
        const bool isRound = m_dice.chance(0.7);
        if (isRound)
            addCircle(opens, {}, 2 * set(u"r"_s, size(u"d"_s, m_room / 12, m_room * 0.7) / 2));
        else
            addRectangle(opens,
                         {size(u"a"_s, m_room / 8, m_room * 0.7), size(u"b"_s, m_room / 8, m_room * 0.7)});
        return isRound;
    }

    void addCentreHole() {
        m_phrases.say(addMiddle(Stroke::NewHole) ? u"centre-hole"_s : u"centre-window"_s);
    }

    void addHoles(int layout, Vec2 body) {
        const double d = size(u"d"_s, 2, 3 + m_room / 8);
        const double a = size(u"a"_s, layout == 2 ? d : body.x * 0.4, layout == 2 ? 2 * d : body.x * 0.85);
        const double b = size(u"b"_s, body.y * 0.4, body.y * 0.85);
        const Vec2 corner = layout == 2 ? body * 0.5 - Vec2{a, a} : Vec2{a, b} * 0.5;
        if (layout == 0) {
            const int count = 1 + m_dice.below(4);
            QStringList places;
            for (int i = 0; i < count; ++i) {
                const Vec2 place{std::round(m_dice.between(-0.4, 0.4) * body.x),
                                 m_dice.chance(0.3) ? 0 : std::round(m_dice.between(-0.4, 0.4) * body.y)};
                addCircle(Stroke::NewHole, place, d);
                places << u"(%1, %2)"_s.arg(exactNumber(place.x), exactNumber(place.y));
            }
            m_phrases.set(u"places"_s, places.join(m_dice.chance(0.5) ? u", "_s : u" and "_s));
            set(u"count"_s, count);
        } else if (layout == 3) {
            const int count =
                int(set(u"count"_s, std::array{2, 3, 4, 6, 8}[m_dice.weighted({1, 1, 5, 2, 1})]));
            for (int i = 0; i < count; ++i) {
                const Vec2 place = polar(a / 2, 360.0 * i / count);
                addCircle(Stroke::NewHole, {std::round(place.x * 1e6) / 1e6, std::round(place.y * 1e6) / 1e6},
                          d);
            }
        } else {
            for (const Vec2 place : {-corner, {corner.x, -corner.y}, corner, {-corner.x, corner.y}})
                addCircle(Stroke::NewHole, place, d);
        }
        m_phrases.say(QStringList{u"holes-at"_s, u"holes-grid"_s, u"holes-inset"_s, u"holes-ring"_s}[layout]);
    }

    void addOnTop() {
        const size_t first = m_strokes.size();
        const bool isRound = addMiddle(Stroke::NewSketch);
        const bool isBoss = m_dice.chance(0.5);
        m_strokes[first].values[OriginZ] = m_top;
        m_strokes.back().values[isBoss ? Toward : Away] =
            size(u"depth"_s, m_top * 0.2, isBoss ? 40 : m_top * 0.8);
        m_strokes.back().combine = isBoss ? Combine::Add : Combine::Cut;
        m_phrases.say((isRound ? u"round-"_s : u"square-"_s) + (isBoss ? u"boss"_s : u"pocket"_s));
    }

    Dice& m_dice;
    Phrases m_phrases;
    std::vector<Stroke> m_strokes;
    double m_room = 0;
    double m_top = 0;
};

} // namespace

Synthetic everydayExample(Dice& dice) {
    return Designer(dice).design();
}

} // namespace tessera::learn
