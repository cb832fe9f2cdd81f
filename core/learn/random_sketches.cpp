#include "learn/random_sketches.h"

namespace tessera::learn {
namespace {

using enum Stroke::Argument;
using Outline = std::vector<Stroke>;

Stroke line(Vec2 start) {
    return {.values = {start.x, start.y}};
}

Stroke arc(Vec2 start, Vec2 mid) {
    return {.kind = Stroke::Bent, .values = {start.x, start.y, mid.x, mid.y}};
}

class Sketcher {
public:
    Sketcher(Dice& dice, double size, double grain) : m_dice(dice), m_size(size), m_grain(grain) {}

    void addSketch() {
        const bool isFirst = strokes.empty();
        const size_t first = strokes.size();
        const double longer = m_dice.chance(isFirst ? 0.6 : 0.15) ? m_size : length();
        const double shorter = m_dice.chance(0.2) ? longer : longer * m_dice.between(0.05, 1);
        Vec2 size = m_dice.chance(0.7) ? Vec2{longer, shorter} : Vec2{shorter, longer};
        for (int face = 0, faces = 1 + m_dice.weighted({80, 12, 4, 3, 1}); face < faces; ++face) {
            if (const Strokes last = face > 0 ? splitAt(strokes, Stroke::NewHole).back() : Strokes();
                face > 0 && last.front().opens == Stroke::NewHole && m_dice.chance(0.6))
                fill({last.begin(), last.end()});
            else
                addFace(face == 0 ? Vec2() : Vec2{length(), m_dice.chance(0.5) ? 0 : length()}, size);
            size = m_dice.chance(0.5) ? size : Vec2{length(), length()};
        }
        strokes[first].opens = Stroke::NewSketch;
        place(strokes[first]);
        extrude(strokes.back(), isFirst);
        for (Stroke& stroke : std::span(strokes).subspan(first))
            for (int argument = 0; argument < Arguments; ++argument)
                if (!Stroke::isAngle(argument))
                    stroke.values[argument] = std::round(stroke.values[argument] / m_grain) / (1 / m_grain);
    }

    std::vector<Stroke> strokes;

private:
    double length() { return std::max(m_grain * 4, m_size * std::pow(m_dice.between(0.1, 1), 2)); }

    Outline rounded(Vec2 s) {
        const double r = std::min(s.x, s.y) * m_dice.between(0.05, 0.45);
        const double b = r * (1 - std::sqrt(0.5));
        return {arc({0, r}, {b, b}),
                line({r, 0}),
                arc({s.x - r, 0}, {s.x - b, b}),
                line({s.x, r}),
                arc({s.x, s.y - r}, {s.x - b, s.y - b}),
                line({s.x - r, s.y}),
                arc({r, s.y}, {b, s.y - b}),
                line({0, s.y - r})};
    }

    Outline stepped(Vec2 s) {
        Outline outline{line({}), line({s.x, 0})};
        Vec2 at{s.x, s.y * m_dice.between(0.1, 1)};
        for (int steps = 1 + m_dice.weighted({5, 4, 1, 1, 0.5}); steps > 0; --steps) {
            outline.push_back(line(at));
            at.x *= m_dice.between(0.3, 0.9);
            outline.push_back(line(at));
            at.y = at.y < s.y && m_dice.chance(0.6) ? s.y : s.y * m_dice.between(0.1, 1);
        }
        outline.insert(outline.end(), {line(at), line({0, at.y})});
        return outline;
    }

    /// Corners round the middle, some of them on the box, with some sides bent.
    Outline irregular(Vec2 s) {
        const int count = 2 + m_dice.weighted({1, 6, 7, 4, 6, 2, 3, 1, 1, 0.5, 0.7, 0.3, 0.3, 0.2, 0.2});
        const double bent = count == 2 ? 0.6 : m_dice.chance(0.5) ? 0 : m_dice.between(0.1, 0.6);
        const double first = m_dice.chance(0.5) ? 225 : 180;
        const auto at = [&](double turn) {
            const Vec2 spoke = polar(m_dice.between(0.4, 0.9), first + 360 * turn / count);
            return Vec2{s.x * std::clamp(0.5 + spoke.x, 0.0, 1.0), s.y * std::clamp(0.5 + spoke.y, 0.0, 1.0)};
        };
        Outline outline;
        for (int i = 0; i < count; ++i)
            outline.push_back(m_dice.chance(bent) || (count == 2 && i == 0) ? arc(at(i), at(i + 0.5))
                                                                            : line(at(i)));
        outline.front().values[X] = 0;
        return outline;
    }

    Outline outlineIn(Vec2 s, bool isHole) {
        const double r = std::min(s.x, s.y) / 2;
        switch (m_dice.weighted({isHole ? 65.0 : 32.0, 33, 2.5, 3, 7, 18})) {
        case 0:
            return {{.kind = Stroke::Round, .values = {r, r, 0, 0, r}}};
        case 1:
            return {line({}), line({s.x, 0}), line(s), line({0, s.y})};
        case 2:
            return rounded(s);
        case 3:
            return {line({r, 0}), arc({s.x + r, 0}, {s.x + 2 * r, r}), line({s.x + r, 2 * r}),
                    arc({r, 2 * r}, {0, r})};
        case 4:
            return stepped(s);
        default:
            return irregular(s);
        }
    }

    void add(Outline outline, Vec2 corner, Stroke::Opening opening) {
        for (Stroke& stroke : outline)
            for (int i = 0; i < (stroke.kind == Stroke::Bent ? 4 : 2); ++i)
                stroke.values[i] += i % 2 == 0 ? corner.x : corner.y;
        outline.front().opens = opening;
        strokes.insert(strokes.end(), outline.begin(), outline.end());
    }

    /// A face on the outline of a hole, perhaps with a hole of its own.
    void fill(Outline hole) {
        add(hole, {}, Stroke::NewFace);
        hole.front().values[Radius] *= m_dice.between(0.2, 0.9);
        if (hole.front().kind == Stroke::Round && m_dice.chance(0.5))
            add(hole, {}, Stroke::NewHole);
    }

    void addFace(Vec2 corner, Vec2 size) {
        add(outlineIn(size, false), corner, Stroke::NewFace);
        if (strokes.back().kind == Stroke::Round)
            size = Vec2{2, 2} * strokes.back().values[Radius];
        const int holes = m_dice.weighted({70, 20, 4, 2, 2, 1.5, 0.5});
        const Vec2 room = size * (holes == 1 ? m_dice.between(0.1, 0.95) : m_dice.between(0.05, 0.25));
        Outline hole = outlineIn(room, true);
        const std::array shares{m_dice.between(0.05, 0.3), 0.5, m_dice.between(0.7, 0.95)};
        for (int i = 0; i < holes; ++i) {
            const Vec2 free = size - room;
            add(hole,
                corner + (holes == 1 && m_dice.chance(0.75)
                              ? free * 0.5
                              : Vec2{free.x * shares[i * 3 / holes], free.y * shares[i % 3]}),
                Stroke::NewHole);
            if (m_dice.chance(0.3) || hole.size() > 4)
                hole = outlineIn(room * m_dice.between(0.5, 1), true);
        }
    }

    void place(Stroke& first) {
        static constexpr std::array<Vec3, 6> usual{
            {{0, 0, 0}, {0, 0, -90}, {-90, 0, -90}, {0, 0, 180}, {180, 0, -90}, {90, 0, -90}}};
        const size_t choice = m_dice.weighted({40, 34, 12, 4, 4, 4, 2});
        for (int axis = 0; axis < 3; ++axis) {
            const double odd = m_dice.chance(0.5) ? 0 : std::round(m_dice.between(-90, 90) * 100) / 100;
            first.values[TurnZ + axis] = choice < usual.size() ? usual[choice][axis] : odd;
            first.values[OriginX + axis] = m_dice.chance(&first == strokes.data() ? 0.7 : 0.3) ? 0 : length();
        }
    }

    void extrude(Stroke& last, bool isFirst) {
        last.combine = isFirst ? Combine::Add : Combine(m_dice.weighted({58, 40, 2}));
        const int way =
            last.combine == Combine::Add ? m_dice.weighted({80, 10, 10}) : m_dice.weighted({12, 80, 8});
        const double depth = m_dice.chance(0.15) ? m_size : length();
        last.values[Toward] = way == 1 ? 0 : depth;
        last.values[Away] = way == 0 ? 0 : way == 2 && m_dice.chance(0.15) ? length() : depth;
    }

    Dice& m_dice;
    double m_size;
    double m_grain;
};

} // namespace

std::vector<Stroke> randomSketches(Dice& dice, double size, double grain) {
    Sketcher sketcher(dice, size, grain);
    for (int sketches = 1 + dice.weighted({50, 34, 11, 3, 1.5, 0.5});
         sketches > 0 && sketcher.strokes.size() < 30; --sketches)
        sketcher.addSketch();
    return std::move(sketcher.strokes);
}

} // namespace tessera::learn
