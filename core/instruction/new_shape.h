#pragma once

#include "instruction/steps.h"

namespace tessera {

/// One way to fill in what an instruction leaves open.
struct Choice {
    double scale = 1;
    double turn = 0;
    /// Which point of the shape goes on the old loop's centre, or on the middle of what that loop holds.
    enum Seat { Datum, Middle, Deepest } seat = Datum;
};

/// A shape that takes the place of the old loop.
struct NewShape {
    Wish wish;
    std::function<Contour(const Choice&)> make;
    bool isSized = true;  ///< Nothing in it follows Choice::scale.
    bool isPlaced = true; ///< It must not be seated otherwise.
    bool mayTurn = false;
};

/// The shape that the words name, with its traits and count. Its name is empty if there is none, or if it
/// only names the old shape that is to grow or shrink.
Wish readShapeName(Wording& wording, const Setting& setting);

/// Takes every size that no step has. Nothing if the old shape stays.
std::optional<NewShape> readNewShape(Wording& wording, const Setting& setting, Wish wish);

} // namespace tessera
