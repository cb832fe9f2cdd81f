#pragma once

#include "instruction/setting.h"
#include "part/part.h"
#include "support/error.h"

#include <QStringList>

namespace tessera {

/// Some of the words are beyond the grammar. Any other Error means that they were understood, and cannot be.
class NotUnderstood : public Error {
public:
    explicit NotUnderstood(const QString& message, bool isShape = false)
        : Error(message), describesShape(isShape) {}
    /// It states no size and no motion that a drawing of the shape could get wrong, so a model may try.
    bool describesShape;
};

/// What an instruction says of the feature that the loop makes.
struct FeatureChange {
    bool removes = false;
    std::optional<double> depth;
    bool through = false;
    std::optional<Counterbore> counterbore;
    std::optional<Countersink> countersink;
    bool removesRecess = false;
    bool makesBoss = false; ///< Only for a new loop.
};

/// The loops that an instruction allows.
struct Reply {
    /// Closed, simple, obedient and clear of their neighbours. The best is first; none if the loop is
    /// removed.
    std::vector<Contour> variants;
    FeatureChange feature;
    bool forEqualLoops = false; ///< It asks for all loops like this one.
    QStringList assumptions;
    /// Whether a loop from a grid of this step obeys it too. Null unless it names a shape and leaves the rest
    /// open.
    std::function<bool(const Contour&, double step)> admits;
};

/// Throws NotUnderstood, or an Error that says why the instruction cannot be met.
Reply follow(const QString& instruction, const Setting& setting);

/// Throws an Error unless the contour is simple and keeps clear of the neighbours.
void requireFit(const Contour& contour, const Setting& setting);

} // namespace tessera
