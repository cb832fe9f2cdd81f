#pragma once

#include "shapes/caption.h"

#include <QStringList>
#include <functional>

namespace tessera {

/// A shape about its own datum, with all that words can say of it.
struct Figure {
    struct Size {
        const char* pattern; ///< See misfitOf. A diameter is stated as a radius.
        double value = 0;
        Vec2 along; ///< Zero unless it is measured in one direction.
    };
    /// Something that faces one way: a tip, a corner, an opening, a flat.
    struct Mark {
        const char* name;
        Vec2 facing;
    };
    Contour contour; ///< Empty where its values give no such shape.
    std::vector<Size> sizes;
    std::vector<Mark> marks;
    Vec2 axis{0, 1}; ///< The way that its length runs.
};

using Values = std::vector<double>;

/// Figures that differ only in some positive values.
struct Family {
    std::function<Figure(const Values&)> draw;
    Values lengths; ///< In their usual proportion.
    Values angles;  ///< Follow the lengths among the values.
    std::optional<ShapeClass> mustBe;
    /// Its first two lengths are its extents, so it can take those of any box.
    bool fillsBox = false;
    /// Its width is measured across its length, whichever way it lies.
    bool isSlender = false;
};

/// The ways to draw a named shape, plainest first. `count` is of sides, points or teeth, or 0.
/// Throws an Error where the traits or the count contradict the name.
std::vector<Family> familiesOf(const QString& name, const QStringList& traits, int count);

} // namespace tessera
