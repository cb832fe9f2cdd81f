#pragma once

#include "picture/picture.h"

#include <QString>
#include <optional>

namespace tessera {

/// What can be told of a shape by measuring it from outside.
struct Look {
    /// Its shadow along one axis.
    struct Shadow {
        enum Outline { Unclear, Rectangular, Round, Shaped };
        Outline outline = Unclear;
        double filled = 0; ///< The share of its box that the outline holds.
        int openings = 0;
        double largestOpening = 0; ///< As a share of its box.
        double finest = 0;         ///< The least share that could have been seen.
    };
    Vec3 size;
    std::array<Shadow, 3> shadows;

    /// One English sentence, with no measurement in it.
    QString sentence() const;
};

/// Six views along the axes and three from corners, on one white sheet.
Picture nineViews(const Mesh& mesh);

/// From the outlines of the views along the axes.
Look lookOfViews(const Mesh& mesh);

/// From 8,000 points on its surface, and nothing else.
Look lookOfCloud(const Mesh& mesh);

/// What the two cannot both be right about, or nothing. The cloud is not blamed for what is too fine for it.
std::optional<QString> conflictBetween(const Look& views, const Look& cloud);

} // namespace tessera
