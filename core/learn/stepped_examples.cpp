#include "learn/phrases.h"
#include "learn/random_sketches.h"
#include "learn/synthesis.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::learn {
namespace {

using enum Stroke::Argument;

bool isRectangle(Strokes loop) {
    return loop.size() == 4 && std::ranges::count(loop, Stroke::Straight, &Stroke::kind) == 4 &&
           loop[1].point() == Vec2{loop[2].point().x, loop[0].point().y} &&
           loop[3].point() == Vec2{loop[0].point().x, loop[2].point().y};
}

class Narrator {
public:
    Narrator(Dice& dice, bool isUnitless)
        : m_dice(dice), m_phrases(dice), m_hasPoints(isUnitless && dice.chance(0.75)),
          m_brackets(dice.weighted({10, 9, 1.5, 0.7})), m_loopStyle(dice.weighted({70, 11, 10, 4, 5})),
          m_isTerse(dice.chance(isUnitless ? 0.15 : 0.6)) {
        m_phrases.set(
            u"unit"_s,
            isUnitless
                ? QStringList{{}, {}, u" units"_s, u" units"_s, u" units"_s, u" meters"_s}[dice.below(6)]
            : dice.chance(0.5) ? u" mm"_s
                               : QString());
    }

    QString tell(Strokes strokes) {
        const std::vector<Strokes> sketches = splitAt(strokes, Stroke::NewSketch);
        count(u"parts"_s, sketches.size());
        maybe(0.15, u"preface"_s);
        for (size_t i = 0; i < sketches.size(); ++i) {
            count(u"part"_s, i + 1);
            if (m_dice.chance(0.8))
                m_phrases.restartSteps();
            tellSketch(sketches[i], i == 0);
        }
        maybe(0.4, u"afterword"_s);
        return m_phrases.text();
    }

private:
    QString digits(double value) const {
        return exactNumber(value) + (m_hasPoints && value == std::round(value) ? u".0"_s : QString());
    }

    void number(const QString& name, double value) { m_phrases.set(name, digits(value)); }

    /// Sets {name}, and {name-word} and {name-th} as far as there are words.
    void count(const QString& name, size_t value) {
        static const QStringList words =
            u"zero one two three four five six seven eight nine ten"_s.split(u' ');
        static const QStringList ordinals =
            u"last first second third fourth fifth sixth seventh eighth ninth tenth"_s.split(u' ');
        m_phrases.set(name, QString::number(value));
        m_phrases.set(name + u"-word"_s, words.value(qsizetype(value), QString::number(value)));
        m_phrases.set(name + u"-th"_s, ordinals.value(qsizetype(value), u"next"_s));
    }

    void tuple(const QString& name, std::initializer_list<double> values) {
        QStringList parts;
        for (const double value : values)
            parts << (m_brackets == 3 ? u"xyz"_s[parts.size()] + u" = "_s : QString()) + digits(value);
        const QString list = parts.join(u", "_s);
        m_phrases.set(name, m_brackets == 0   ? u'(' + list + u')'
                            : m_brackets == 1 ? u'[' + list + u']'
                                              : list);
        for (int i = 0; const double value : values)
            number(name + QString::number(++i), value);
    }

    void point(const QString& name, Vec2 place) { tuple(name, {place.x, place.y}); }

    bool maybe(double probability, const QString& rule) {
        const bool does = m_dice.chance(m_isTerse ? probability * 0.25 : probability);
        if (does)
            m_phrases.say(rule);
        return does;
    }

    void tellCurve(Strokes loop, size_t i, const QString& form) {
        const Stroke& stroke = loop[i];
        count(u"n"_s, m_countsByKind
                          ? size_t(std::ranges::count(loop.first(i + 1), stroke.kind, &Stroke::kind))
                          : i + 1);
        count(u"item"_s, i + 1);
        point(u"p"_s, stroke.point());
        point(u"m"_s, stroke.mid());
        point(u"q"_s, loop[(i + 1) % loop.size()].point());
        m_phrases.say((stroke.kind == Stroke::Bent ? u"arc"_s : u"line"_s) + form);
    }

    void tellLoop(Strokes loop) {
        point(u"p"_s, loop.front().point());
        count(u"curves"_s, loop.size());
        if (loop.front().kind == Stroke::Round) {
            const double radius = loop.front().values[Radius];
            count(u"n"_s, 1);
            number(u"r"_s, radius);
            number(u"d"_s, 2 * radius);
            if (std::exchange(m_lastCentre, loop.front().point()) == loop.front().point() &&
                m_dice.chance(0.2))
                return m_phrases.say(u"concentric-circle"_s);
            return m_phrases.say(loop.front().point() == Vec2{radius, radius} && m_dice.chance(0.04)
                                     ? u"bare-circle"_s
                                     : u"circle"_s);
        }
        const bool isPolygon = std::ranges::count(loop, Stroke::Bent, &Stroke::kind) == 0;
        m_phrases.set(u"figure"_s, isRectangle(loop) ? u"rectangle"_s
                                   : isPolygon       ? u"polygon"_s
                                                     : u"profile"_s);
        if (m_loopStyle >= 3 && isRectangle(loop) && (m_loopStyle == 3 || loop.front().point() == Vec2())) {
            point(u"q"_s, loop[2].point());
            return m_phrases.say(m_loopStyle == 3 ? u"rectangle-corners"_s : u"rectangle-sizes"_s);
        }
        const QString form = m_loopStyle == 1 && isPolygon ? u"-corner"_s
                             : m_loopStyle == 2            ? u"-to"_s
                                                           : QString();
        const bool startsWhole = m_loopStyle == 2 && m_dice.chance(0.4);
        if (form.isEmpty() || startsWhole)
            maybe(0.4, u"outline"_s);
        else
            m_phrases.say(u"outline"_s + form);
        const bool closesInWords =
            !form.isEmpty() && loop.back().kind == Stroke::Straight && m_dice.chance(0.3);
        for (size_t i = 0; i + size_t(closesInWords && m_loopStyle == 2) < loop.size(); ++i)
            tellCurve(loop, i, i == 0 && startsWhole ? QString() : form);
        if (form == u"-corner" && m_dice.chance(0.3))
            tellCurve(loop, 0, form);
        maybe(closesInWords ? 4 : 0.12, u"closing"_s);
    }

    void tellFaces(Strokes sketch) {
        const std::vector<Strokes> faces = splitAt(sketch, Stroke::NewFace);
        count(u"faces"_s, faces.size());
        maybe(0.75, u"sketch"_s);
        const bool namesAll = m_dice.chance(0.5);
        for (size_t f = 0; f < faces.size(); ++f) {
            const std::vector<Strokes> loops = splitAt(faces[f], Stroke::NewHole);
            count(u"face"_s, f + 1);
            count(u"loops"_s, loops.size());
            if (faces.size() > 1 || namesAll)
                m_phrases.say(f == 0 ? u"face-heading"_s : u"next-face"_s);
            for (size_t l = 0; l < loops.size(); ++l) {
                count(u"loop"_s, l + 1);
                // Writers often call a hole another face.
                if (l > 0 && m_dice.chance(0.08)) {
                    count(u"face"_s, f + l + 1);
                    m_phrases.say(u"next-face"_s);
                } else if ((loops.size() > 1 || namesAll) && m_dice.chance(0.8))
                    m_phrases.say(l == 0 ? u"loop-heading"_s : u"next-loop"_s);
                tellLoop(loops[l]);
            }
        }
    }

    void tellExtrusion(const Stroke& last, bool isFirst) {
        const double toward = last.values[Toward];
        const double away = last.values[Away];
        const QString combine = isFirst || (last.combine == Combine::Add && m_dice.chance(0.25))
                                    ? u"new"_s
                                    : QStringList{u"join"_s, u"cut"_s, u"intersect"_s}[int(last.combine)];
        const bool namesOperation = m_dice.chance(last.combine == Combine::Intersect ? 1
                                                  : isFirst                          ? 0.4
                                                                                     : 0.65);
        const bool namesItFirst = namesOperation && m_dice.chance(0.15);
        number(u"toward"_s, toward);
        number(u"away"_s, away);
        number(u"depth"_s, std::max(toward, away));
        if (namesItFirst)
            m_phrases.say(combine);
        const bool namesDepth = m_dice.chance(0.93);
        if (!namesDepth)
            maybe(0.6, u"extrude-vaguely"_s);
        else if (m_dice.chance(0.4) || (toward > 0 && away > 0 && toward != away))
            m_phrases.say(u"extrude-both"_s);
        else if (last.combine == Combine::Cut && toward * away == 0 && m_dice.chance(0.15))
            m_phrases.say(toward > 0 ? u"cut-toward"_s : u"cut-away"_s);
        else if (last.combine == Combine::Cut && toward == 0 && m_dice.chance(0.15))
            m_phrases.say(u"extrude-plainly"_s);
        else
            m_phrases.say(away == 0     ? u"extrude-toward"_s
                          : toward == 0 ? u"extrude-away"_s
                                        : u"extrude-evenly"_s);
        if (namesOperation && !namesItFirst)
            m_phrases.say(combine);
        // Texts often give the solid's sizes along other axes than the sketch's.
        const double height = namesDepth && m_dice.chance(0.4) ? m_box.size().y : toward + away;
        number(u"height"_s, height);
        number(u"width"_s, height == toward + away ? m_box.size().y : toward + away);
        maybe(namesDepth ? 0.6 : 0.75, u"result"_s);
    }

    void tellSketch(Strokes sketch, bool isFirst) {
        const auto& first = sketch.front().values;
        tuple(u"angles"_s, {first[TurnZ], first[TurnY], first[TurnX]});
        tuple(u"origin"_s, {first[OriginX], first[OriginY], first[OriginZ]});
        const bool isTurned = first[TurnZ] != 0 || first[TurnY] != 0 || first[TurnX] != 0;
        const bool isMoved = first[OriginX] != 0 || first[OriginY] != 0 || first[OriginZ] != 0;
        m_box = {};
        m_lastCentre.reset();
        for (const Stroke& stroke : sketch)
            for (const double way : {-1, 1})
                m_box.add(stroke.point() + Vec2{way, way} * stroke.values[Radius]);
        number(u"scale"_s, m_box.longerSide());
        number(u"length"_s, m_box.size().x);
        number(u"width"_s, m_box.size().y);
        number(u"height"_s, sketch.back().values[Toward] + sketch.back().values[Away]);
        number(u"any"_s, std::round(m_dice.between(1, 40)) / 4);
        m_countsByKind = m_dice.chance(0.7);

        if (!isFirst || m_dice.chance(0.9))
            m_phrases.say(isFirst ? u"heading"_s : u"next-heading"_s);
        maybe(0.3, u"aside"_s);
        const QString frame = !m_dice.chance(0.15) || (isTurned && isMoved) ? u"frame"_s
                              : isTurned                                    ? u"frame-turned"_s
                              : isMoved                                     ? u"frame-moved"_s
                                                                            : u"frame-plain"_s;
        const bool comesLate = m_dice.chance(0.05);
        if (!comesLate)
            m_phrases.say(frame);
        tellFaces(sketch);
        const bool scalesLate = m_dice.chance(0.15);
        maybe(scalesLate ? 0 : 0.8, u"scaling"_s);
        if (comesLate)
            m_phrases.say(frame);
        else
            maybe(0.65, u"placing"_s);
        tellExtrusion(sketch.back(), isFirst);
        maybe(scalesLate ? 1 : 0, u"scaling"_s);
        maybe(0.25, u"aside"_s);
    }

    Dice& m_dice;
    Phrases m_phrases;
    bool m_hasPoints; ///< Whole numbers are written as 1.0.
    int m_brackets;
    int m_loopStyle; ///< Curves with both ends, corners, a pen's moves, or a rectangle by corners or by
                     ///< sizes.
    bool m_isTerse;
    bool m_countsByKind = false;
    Box2 m_box;
    std::optional<Vec2> m_lastCentre;
};

/// Drops, adds and hides a few words, so that no one word is relied on. Numbers stay.
QString roughened(const QString& text, Dice& dice) {
    const double roughness = dice.between(0, 0.04);
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    const auto isWord = [](const QString& word) {
        return std::ranges::all_of(word, [](QChar c) { return c.isLetter(); });
    };
    QStringList kept;
    for (const QString& word : words) {
        if (const QString& other = words[dice.below(int(words.size()))];
            dice.chance(roughness) && isWord(other) && isWord(word))
            kept << other;
        if (!isWord(word) || !dice.chance(roughness))
            kept << word;
    }
    return kept.join(u' ');
}

} // namespace

Synthetic steppedExample(Dice& dice) {
    const bool isUnitless = dice.chance(0.8);
    const double size =
        isUnitless ? (dice.chance(0.8) ? 0.75 : dice.between(0.3, 3)) : 10 * std::round(dice.between(2, 20));
    std::vector<Stroke> strokes = randomSketches(dice, size,
                                                 isUnitless         ? 1e-4
                                                 : dice.chance(0.5) ? 0.5
                                                                    : 0.01);
    const QString text = Narrator(dice, isUnitless).tell(strokes);
    return {roughened(text, dice), std::move(strokes)};
}

} // namespace tessera::learn
