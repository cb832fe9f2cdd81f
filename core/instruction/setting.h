#pragma once

#include "shapes/contour.h"

#include <QString>

namespace tessera {

/// A loop and what is around it, as the person who gives an instruction sees them: right is +x and up is +y.
struct Setting {
    enum Role { Hollow, Boss, Outline, New };

    /// A loop that must stay as it is to the edited one: around it, inside it, or apart.
    struct Neighbour {
        Contour contour;
        QString name;
        Relation relation = Relation::Apart; ///< Of the edited loop to this one.
        /// It is of another sketch, so a shape of no stated size may cross it where nothing else fits.
        bool yields = false;
        bool holds = false; ///< It is material that the loop's own is joined to.
    };

    Contour loop; ///< For a new loop, a small circle where the face was clicked.
    Role role = Hollow;
    std::vector<Neighbour> neighbours;
    Motion model;                        ///< From the part's own two coordinates on this plane.
    QString axes = QStringLiteral("XY"); ///< Their names.
    double depth = 0;
    bool through = true;

    /// The nearest loop around it, or null.
    const Contour* host() const {
        const Contour* nearest = nullptr;
        for (const Neighbour& neighbour : neighbours)
            if (neighbour.relation == Relation::Inside &&
                (!nearest || neighbour.contour.area() < nearest->area()))
                nearest = &neighbour.contour;
        return nearest;
    }
};

} // namespace tessera
