#include "edit/checks.h"

#include "shapes/prisms.h"

namespace tessera {
namespace {

void requireNothingHanging(const Solid& old, const Part& part, const Solid& solid) {
    if (solid.bodies > old.bodies)
        throw Error(tr("It would leave a piece of the part hanging in the air."));
    if (solid.voids > old.voids)
        throw Error(tr("It would bury a hole inside the material."));
    for (const Id id : solid.idleCuts)
        if (std::ranges::count(old.idleCuts, id) == 0)
            throw Error(tr("“%1” would be left cutting only air.").arg(part.find(id)->name));
    for (const Id id : solid.idleAdds)
        if (std::ranges::count(old.idleAdds, id) == 0)
            throw Error(tr("“%1” would vanish inside the material.").arg(part.find(id)->name));
}

/// Every hole and pocket that could be seen whole is still there, as is each boss of a solid without
/// sketches.
void requireOthersKept(const Subject& before, const std::vector<Change>& changes, const Solid& solid) {
    std::vector<const Site*> others;
    std::vector<const Prism*> prisms;
    for (const Site& site : before.sites) {
        const bool isChanged = std::ranges::any_of(changes, [&](const Change& change) {
            return change.loop == site.id ||
                   (!change.loop.isEmpty() && site.source.feature != 0 &&
                    shareWalls(site.prism, siteWithId(before.sites, change.loop).prism));
        });
        const bool counts = before.part.isOpaque()
                                ? site.prism.hollow || (!site.isOuter && site.obstacle.isEmpty())
                                : site.prism.hollow && site.isWhole;
        if (!isChanged && counts) {
            others.push_back(&site);
            prisms.push_back(&site.prism);
        }
    }
    const std::vector<const FoundLoop*> found = findOn(solid, prisms);
    for (size_t i = 0; i < others.size(); ++i)
        if (!found[i] ||
            (prisms[i]->hollow && found[i]->prism.through != prisms[i]->through && changes.front().after))
            throw Error(
                tr("It would spoil %1 (%2, %3).").arg(others[i]->id, others[i]->kind(), others[i]->caption));
}

void requireMade(const Subject& before, const Change& change, const FoundLoop* made) {
    const Site* site = change.loop.isEmpty() ? nullptr : &siteWithId(before.sites, change.loop);
    const bool wasWhole = !site || site->isWhole;
    if (!change.after->hollow || change.crossesNeighbour || (!wasWhole && !before.part.isOpaque()))
        return;
    if (!made || (site && wasWhole && !made->plain && made->prism.through == change.after->through &&
                  site->prism.through == change.after->through))
        throw Error(tr("The new loop would run into another feature, or out of the material."));
    if (made->prism.through != change.after->through)
        throw Error(change.after->through
                        ? tr("It would no longer come out of the far side.")
                        : tr("It would break through the far side. Say “through” if that is meant."));
}

/// Where only flat-ended walls move, the volume is known beforehand.
void requireVolume(const Subject& before, const std::vector<Change>& changes, const Solid& solid) {
    double expected = before.solid.volume;
    double scale = 0;
    for (const Change& change : changes) {
        const Site* site = change.loop.isEmpty() ? nullptr : &siteWithId(before.sites, change.loop);
        if (!before.part.isOpaque() || !site || !change.after || site->prism.hollow ||
            change.after->depth != site->prism.depth)
            return;
        expected += (Contour::of(change.after->loop).area() - site->contour.area()) * site->prism.depth;
        scale += site->contour.area() * site->prism.depth;
    }
    if (std::abs(solid.volume - expected) > 1e-4 * scale)
        throw Error(tr("The new loop would run into another feature."));
}

} // namespace

void requireSoundEdit(const Subject& before, const std::vector<Change>& changes, const Part& part,
                      const Solid& solid) {
    requireNothingHanging(before.solid, part, solid);
    std::vector<const Prism*> prisms;
    for (const Change& change : changes)
        if (change.after)
            prisms.push_back(&*change.after);
    const std::vector<const FoundLoop*> made = findOn(solid, prisms);
    for (size_t i = 0; i < made.size(); ++i)
        requireMade(before, changes[i], made[i]);
    requireOthersKept(before, changes, solid);
    requireVolume(before, changes, solid);
}

} // namespace tessera
