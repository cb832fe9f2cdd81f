#pragma once

#include "part/part.h"

#include <array>
#include <span>

namespace tessera::learn {

/// One curve of a part, as the network predicts it. The first of a sketch carries its plane and the last its
/// extrusion, and each ends where the next starts. So any list of strokes is a grammatical sequence.
struct Stroke {
    enum Kind { Straight, Bent, Round, Kinds };
    enum Opening { SameLoop, NewHole, NewFace, NewSketch, Openings };
    /// X and Y are the start, or a circle's centre. The turns are those of Plane::fromEuler.
    enum Argument {
        X,
        Y,
        MidX,
        MidY,
        Radius,
        TurnZ,
        TurnY,
        TurnX,
        OriginX,
        OriginY,
        OriginZ,
        Toward,
        Away,
        Arguments
    };

    Kind kind = Straight;
    Opening opens = SameLoop;
    Combine combine = Combine::Add;
    std::array<double, Arguments> values{};

    Vec2 point() const { return {values[X], values[Y]}; }
    Vec2 mid() const { return {values[MidX], values[MidY]}; }
    static bool isAngle(int argument) { return argument >= TurnZ && argument <= TurnX; }
};

using Strokes = std::span<const Stroke>;

bool endsSketch(Strokes strokes, size_t index);

/// The stroke at whose point this one ends.
size_t successorOf(Strokes strokes, size_t index);

/// Those that mean something for this stroke.
std::vector<Stroke::Argument> argumentsOf(Strokes strokes, size_t index);

/// Runs of strokes, each from one that opens at least `opening` up to the next.
std::vector<Strokes> splitAt(Strokes strokes, Stroke::Opening opening);

/// Throws an Error for a part that is not straight extrusions of lines, arcs and circles.
std::vector<Stroke> strokesOf(const Part& part);

} // namespace tessera::learn
