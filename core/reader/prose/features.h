#pragma once

#include "reader/prose/subjects.h"
#include "reader/reading.h"

namespace tessera::prose {

// The last stage: subjects become features.

/// The body as its features see it. It is centred on the Z axis.
struct Blank {
    enum Form { Box, Round, Polygon, Sphere };
    struct Opening {
        Vec2 centre;
        double radius;
    };

    Form form = Box;
    Id feature = 0;
    Dim sizeX; ///< Also the diameter of what is round.
    Dim sizeY;
    Dim bottom;
    Dim top;
    std::vector<Vec2> outline;
    bool hollow = false;
    bool needsBore = false;     ///< Called a tube or a ring, but with no inside yet.
    bool datumAtCentre = false; ///< The text says where coordinates start.
    bool datumAtCorner = false;
    std::vector<Opening> openings;

    bool isLongInX() const { return sizeX.value() >= sizeY.value(); }
};

/// Nothing if the subject has no size at all.
std::optional<Blank> addBody(Subject& subject, Reading& reading);

// These return 0, and say why in the reading, if they add no feature.
Id addTreatment(Subject& subject, const Blank& blank, Reading& reading);
/// `recess` is the counterbore or countersink that follows the holes, if any.
Id addHoles(Subject& subject, Subject* recess, Blank& blank, Reading& reading);

/// Where the subject's holes go, seen from above. `count` is 0 if the text only says that there are several.
std::optional<Layout> layOutHoles(Subject& subject, int count, double diameter, const Blank& blank,
                                  Reading& reading);

} // namespace tessera::prose
