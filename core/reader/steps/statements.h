#pragma once

#include "part/part.h"
#include "reader/steps/terms.h"

namespace tessera::steps {

/// One thing that the text says about a sketch or its extrusion. Lengths are in millimetres.
struct Statement {
    enum Kind {
        PartHeading,
        Euler,       ///< `vector`, in degrees.
        Translation, ///< `vector`.
        SameFrame,   ///< What the step does not place anew stays as in the last one.
        NamedPlane,  ///< `word`: a plane of the vocabulary.
        Curves,      ///< `curves`, in `face` and `loop`. `word` is "closed" for a whole shape.
        Close,
        Scale,     ///< `value`.
        Depth,     ///< `value`, with `word` a direction of the vocabulary or empty.
        Operation, ///< `word`: "add", "cut" or "intersect".
        Extent,    ///< `value`, with `word` "length", "width" or "height".
    };
    Kind kind = PartHeading;
    Span span;
    int sentence = 0;
    QString word;
    double value = 0;
    Vec3 vector;
    std::vector<Curve> curves;
    int face = 0;
    int loop = 0;
    bool unplaced = false; ///< A shape that was given no coordinates.
    bool centred = false;  ///< It was said to be central.
};

using Statements = std::vector<Statement>;

/// The second stage. It marks the items that it uses. `bare` is the unit of numbers that have none.
Statements parseStatements(std::vector<Item>& items, Unit bare);

// Its two larger parts.
Statements parseCurves(std::vector<Item>& items, Unit bare);
Statements parseDepths(Items sentence, bool extruding, Unit bare);

} // namespace tessera::steps
