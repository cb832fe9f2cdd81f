#pragma once

#include "shapes/figure.h"

namespace tessera {

/// All that words have said of one shape.
struct Wish {
    struct Size {
        QStringList tags;
        double value = 0;
        QString words;
    };
    struct Facing {
        QString mark;
        Vec2 direction;
        bool isParallel = false; ///< It lies along the direction, either way round.
    };
    QString name;
    QStringList traits;
    int count = 0;
    std::vector<Size> sizes;
    std::vector<Facing> facings;

    bool statesLength() const;
    /// Whether the shape has such a thing anyway, as a star has tips.
    bool hasPart(const QString& tag) const;
    /// Nothing that it says depends on which way is up.
    bool mayTurn() const;
};

/// Fills in what a wish leaves open.
struct Leeway {
    Vec2 box{1, 1};  ///< The extents to take, for a shape that can take any.
    double area = 1; ///< For any other.
    double turn = 0; ///< Degrees.
};

/// The shape about its datum, with every stated size exact. Throws an Error that says why there is none.
Figure construct(const Wish& wish, const Leeway& leeway);

} // namespace tessera
