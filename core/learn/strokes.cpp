#include "learn/strokes.h"

#include "formats/extrusions.h"
#include "support/error.h"
#include "support/overloaded.h"

namespace tessera::learn {
namespace {

Stroke strokeOf(const Curve& curve) {
    const auto of = [](Stroke::Kind kind, const Point& point, Vec2 mid = {}, double radius = 0) {
        return Stroke{.kind = kind, .values = {point.x.value(), point.y.value(), mid.x, mid.y, radius}};
    };
    return std::visit(
        Overloaded{
            [&](const Line& line) { return of(Stroke::Straight, line.start); },
            [&](const Arc& arc) { return of(Stroke::Bent, arc.start, arc.mid.value()); },
            [&](const Circle& circle) { return of(Stroke::Round, circle.centre, {}, circle.radius.value()); },
            [](const Ellipse&) -> Stroke { throw Error(tr("A command sequence holds no ellipse.")); }},
        curve.shape);
}

} // namespace

bool endsSketch(Strokes strokes, size_t index) {
    return index + 1 == strokes.size() || strokes[index + 1].opens == Stroke::NewSketch;
}

size_t successorOf(Strokes strokes, size_t index) {
    if (index + 1 < strokes.size() && strokes[index + 1].opens == Stroke::SameLoop)
        return index + 1;
    while (index > 0 && strokes[index].opens == Stroke::SameLoop)
        --index;
    return index;
}

std::vector<Stroke::Argument> argumentsOf(Strokes strokes, size_t index) {
    using enum Stroke::Argument;
    std::vector used{X, Y};
    if (strokes[index].kind == Stroke::Bent)
        used.insert(used.end(), {MidX, MidY});
    if (strokes[index].kind == Stroke::Round)
        used.push_back(Radius);
    if (strokes[index].opens == Stroke::NewSketch)
        used.insert(used.end(), {TurnZ, TurnY, TurnX, OriginX, OriginY, OriginZ});
    if (endsSketch(strokes, index))
        used.insert(used.end(), {Toward, Away});
    return used;
}

std::vector<Strokes> splitAt(Strokes strokes, Stroke::Opening opening) {
    std::vector<Strokes> runs;
    for (size_t first = 0, next = 1; next <= strokes.size(); ++next) {
        if (next == strokes.size() || strokes[next].opens >= opening) {
            runs.push_back(strokes.subspan(first, next - first));
            first = next;
        }
    }
    return runs;
}

std::vector<Stroke> strokesOf(const Part& part) {
    std::vector<Stroke> strokes;
    for (const Extrude& extrude : extrusionsOf(part, tr("A command sequence"))) {
        const size_t first = strokes.size();
        for (const Face& face : extrude.sketch.faces) {
            for (const Loop& loop : face.loops) {
                for (const Curve& curve : loop.curves)
                    strokes.push_back(strokeOf(curve));
                strokes[strokes.size() - loop.curves.size()].opens =
                    &loop == &face.loops.front() ? Stroke::NewFace : Stroke::NewHole;
            }
        }
        if (strokes.size() == first)
            continue;
        const TwoWayDepth reach = reachOf(extrude);
        const Vec3 turns = reach.plane.euler();
        const Vec3 origin = reach.plane.origin.value();
        strokes[first].opens = Stroke::NewSketch;
        for (int axis = 0; axis < 3; ++axis) {
            strokes[first].values[Stroke::TurnZ + axis] = turns[axis];
            strokes[first].values[Stroke::OriginX + axis] = origin[axis];
        }
        strokes.back().values[Stroke::Toward] = reach.toward;
        strokes.back().values[Stroke::Away] = reach.away;
        strokes.back().combine = extrude.combine;
    }
    return strokes;
}

} // namespace tessera::learn
