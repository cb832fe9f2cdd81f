#pragma once

#include "kernel/solid.h"
#include "shapes/contour.h"

#include <QStringList>

namespace tessera {

/// A loop of a part: one of its sketches' loops or holes' places, or else one recognised on its solid.
struct Site {
    QString id;
    Prism prism;     ///< Of no depth where the loop is revolved, lofted or swept.
    Contour contour; ///< In the prism's plane.
    QString caption;
    QString obstacle; ///< Why it cannot be edited, or nothing.
    bool isOuter = false;
    bool isWhole = false; ///< Its walls can be seen on the solid, and nothing breaks into them.
    int body = 0;

    /// Where it is defined. All are 0 for a recognised loop.
    struct Source {
        Id feature = 0;
        Id loop = 0;   ///< 0 for a hole.
        int place = 0; ///< In a hole's or a pattern's layout.
        Plane sketch;
    } source;

    /// In words, such as "through hole".
    QString kind() const;
    Vec3 pointOnWall() const {
        return prism.plane.raised(-prism.depth / 2).toWorld(contour.sides.front().at(0.5));
    }
};

/// The solid must have been built with its loops.
std::vector<Site> sitesOf(const Part& part, const Solid& solid);

// These throw an Error if there is none.
const Site& siteWithId(const std::vector<Site>& sites, const QString& id);
const Site& nearestSite(const std::vector<Site>& sites, Vec3 point);

/// The ids of the editable loops of the same shape, size, depth and direction on one body, its own first.
QStringList equalSites(const std::vector<Site>& sites, const Site& site);

/// The key of Part::loopIds under which a sketch's loop, a hole's place or a pattern's copy is found.
QString keyOf(const Site::Source& source, bool isCopy = false);
/// The same for a recognised loop.
QString keyOf(const Prism& prism);

/// For each prism, the loop of the solid that has its walls, or null.
std::vector<const FoundLoop*> findOn(const Solid& solid, const std::vector<const Prism*>& prisms);

/// The feature that a pattern repeats, moved to one of its places.
Extrude copyOf(const Extrude& source, const Pattern& pattern, int place);

} // namespace tessera
