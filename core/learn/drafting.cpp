#include "learn/drafting.h"

#include "part/loops.h"

namespace tessera::learn {
namespace {

using enum Stroke::Argument;

/// Curves and loops go by the number of their stroke, from 1, until the part gives them ids.
std::optional<Loop> loopOf(Strokes all, Strokes own) {
    Loop loop{.id = Id(own.data() - all.data()) + 1};
    for (size_t i = 0; i < own.size(); ++i) {
        const Point start = Point::at(own[i].point());
        const Point end = Point::at(own[(i + 1) % own.size()].point());
        const Arc arc{start, Point::at(own[i].mid()), end};
        const Id id = loop.id + Id(i);
        if (own[i].kind == Stroke::Round)
            return Loop{{{Circle{start, own[i].values[Radius]}, id}}, loop.id};
        if (start.value() != end.value())
            loop.curves.push_back(own[i].kind == Stroke::Bent && centreOf(arc) ? Curve{arc, id}
                                                                               : Curve{Line{start, end}, id});
    }
    return loop.curves.size() < 2 ? std::nullopt : std::optional(loop);
}

bool isSound(const Loop& loop) {
    const std::vector<Vec2> outline = outlineOf(loop);
    return !crossesItself(loop) && areaOf(outline) > 1e-7 * std::pow(boundsOf(outline).longerSide(), 2);
}

class Drafter {
public:
    Drafter(const Guess& guess, bool keepsUnsound)
        : m_guess(guess), m_all(guess.strokes), m_keepsUnsound(keepsUnsound) {
        for (const Strokes sketch : splitAt(m_all, Stroke::NewSketch))
            add(sketch);
        drafted.confidences[0].command = guess.ending;
    }

    Drafted drafted;

private:
    void add(Strokes sketch) {
        const auto& first = sketch.front().values;
        const auto& last = sketch.back().values;
        Extrude extrude{{Plane::fromEuler({first[TurnZ], first[TurnY], first[TurnX]},
                                          {first[OriginX], first[OriginY], first[OriginZ]})},
                        0.0 - last[Away],
                        last[Toward],
                        drafted.part.features.empty() ? Combine::Add : sketch.back().combine};
        if (extrude.to.is(0))
            std::swap(extrude.from, extrude.to);
        for (const Strokes face : splitAt(sketch, Stroke::NewFace)) {
            std::vector<Loop> loops;
            for (const Strokes strokes : splitAt(face, Stroke::NewHole)) {
                if (std::optional<Loop> loop = loopOf(m_all, strokes);
                    loop && (m_keepsUnsound || isSound(*loop)))
                    loops.push_back(std::move(*loop));
                else
                    ++drafted.loopsLost;
            }
            std::vector<Face> faces = nest(std::move(loops));
            std::ranges::stable_sort(faces, {}, [](const Face& one) { return one.loops.front().id; });
            extrude.sketch.faces.insert(extrude.sketch.faces.end(), faces.begin(), faces.end());
        }
        if (!extrude.sketch.faces.empty())
            addFeature(extrude, size_t(sketch.data() - m_all.data()), sketch.size());
    }

    void tell(Confidence& confidence, size_t stroke,
              std::initializer_list<std::pair<Stroke::Argument, QString>> arguments) const {
        for (const auto& [argument, name] : arguments)
            confidence.arguments.emplace_back(name, m_guess.sureness[stroke].arguments[argument]);
    }

    void addCurve(Id id, size_t stroke) {
        const Sureness& sureness = m_guess.sureness[stroke];
        Confidence& confidence = drafted.confidences[id];
        confidence.command =
            sureness.kind *
            (m_all[stroke].opens == Stroke::SameLoop ? sureness.standing * sureness.opening : 1);
        if (m_all[stroke].kind == Stroke::Round)
            return tell(confidence, stroke,
                        {{X, tr("centre x")}, {Y, tr("centre y")}, {Radius, tr("radius")}});
        tell(confidence, stroke, {{X, tr("start x")}, {Y, tr("start y")}});
        if (m_all[stroke].kind == Stroke::Bent)
            tell(confidence, stroke, {{MidX, tr("middle x")}, {MidY, tr("middle y")}});
        tell(confidence, successorOf(m_all, stroke), {{X, tr("end x")}, {Y, tr("end y")}});
    }

    void addFeature(const Extrude& numbered, size_t first, size_t count) {
        const Id id = drafted.part.add(u"Extrusion %1"_s.arg(drafted.part.features.size() + 1), numbered);
        const std::vector<Face>& faces =
            std::get<Extrude>(drafted.part.features.back().operation).sketch.faces;
        for (size_t f = 0; f < faces.size(); ++f) {
            for (size_t l = 0; l < faces[f].loops.size(); ++l) {
                const Loop& told = numbered.sketch.faces[f].loops[l];
                const Sureness& opening = m_guess.sureness[told.id - 1];
                drafted.confidences[faces[f].loops[l].id].command = opening.standing * opening.opening;
                for (size_t c = 0; c < told.curves.size(); ++c)
                    addCurve(faces[f].loops[l].curves[c].id, told.curves[c].id - 1);
            }
        }
        const size_t last = first + count - 1;
        Confidence& confidence = drafted.confidences[id];
        confidence.command = last + 1 < m_all.size()
                                 ? m_guess.sureness[last + 1].standing * m_guess.sureness[last + 1].opening
                                 : m_guess.ending;
        tell(confidence, first,
             {{TurnZ, tr("turn about z")},
              {TurnY, tr("turn about y")},
              {TurnX, tr("turn about x")},
              {OriginX, tr("origin x")},
              {OriginY, tr("origin y")},
              {OriginZ, tr("origin z")}});
        tell(confidence, last,
             {{Toward, tr("depth along the normal")}, {Away, tr("depth against the normal")}});
        confidence.arguments.emplace_back(tr("operation"), m_guess.sureness[last].combine);
        for (const Sureness& sureness : std::span(m_guess.sureness).subspan(first, count))
            for (const Span span : sureness.words)
                if (!span.empty())
                    drafted.words.emplace_back(id, span);
    }

    const Guess& m_guess;
    Strokes m_all;
    bool m_keepsUnsound;
};

} // namespace

Drafted draftOf(const Guess& guess) {
    Drafter drafter(guess, false);
    return drafter.drafted.part.features.empty() ? Drafter(guess, true).drafted : std::move(drafter.drafted);
}

} // namespace tessera::learn
