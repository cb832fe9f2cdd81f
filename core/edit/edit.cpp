#include "edit/edit.h"

#include "edit/changes.h"
#include "edit/checks.h"
#include "edit/infill.h"
#include "shapes/prisms.h"
#include "support/numbers.h"

#include <QDeadlineTimer>

namespace tessera {
namespace {

void applyDepth(const FeatureChange& feature, Prism& prism) {
    if (!prism.hollow && feature.through)
        throw Error(tr("Only a hole or a pocket can go through."));
    if (feature.depth && prism.hollow && prism.through && *feature.depth >= prism.depth)
        throw Error(tr("It already goes through all %1 mm.").arg(shortNumber(prism.depth)));
    if (feature.depth && !prism.hollow)
        prism.plane = prism.plane.raised(*feature.depth - prism.depth);
    prism.depth = feature.depth.value_or(prism.depth);
    if (prism.hollow && (feature.depth || feature.through)) {
        prism.through = feature.through;
        prism.farCountersink = feature.depth ? std::nullopt : prism.farCountersink;
    }
}

void applyRecess(const FeatureChange& feature, const Contour& old, const Contour& contour, Prism& prism) {
    if (feature.removesRecess && !prism.counterbore && !prism.countersink && !prism.farCountersink)
        throw Error(tr(
            "This loop has no countersink. A counterbore of a solid is a loop of its own: pick that one."));
    if (feature.removesRecess) {
        prism.counterbore.reset();
        prism.countersink = prism.farCountersink = std::nullopt;
    }
    // A chamfer at the mouth keeps its width once the hole outgrows it.
    const double across = 2 * contour.distanceTo(contour.centre());
    for (std::optional<Countersink>* sink : {&prism.countersink, &prism.farCountersink})
        if (*sink && contour.isCircle() && (*sink)->diameter.value() <= across)
            (*sink)->diameter = (*sink)->diameter.value() + across - 2 * old.distanceTo(old.centre());
    if (feature.counterbore || feature.countersink) {
        if (!prism.hollow)
            throw Error(tr("Only a hole can be counterbored or countersunk."));
        prism.counterbore = feature.counterbore;
        prism.countersink = feature.countersink;
    }
    const double mouth = prism.counterbore   ? prism.counterbore->diameter.value()
                         : prism.countersink ? prism.countersink->diameter.value()
                                             : Box2::far;
    if (mouth <= across)
        throw Error(tr("The recess of Ø%1 would be no wider than the hole.").arg(shortNumber(mouth)));
    const double deep = prism.counterbore ? prism.counterbore->depth.value()
                        : prism.countersink
                            ? (mouth - across) / 2 / std::tan(radians(prism.countersink->angle.value() / 2))
                            : 0;
    if ((prism.counterbore || feature.countersink) && !(deep > 0 && deep < prism.depth))
        throw Error(tr("A recess %1 mm deep does not fit in a hole of %2 mm.")
                        .arg(shortNumber(deep), shortNumber(prism.depth)));
}

bool fits(const Contour& contour, const Setting& setting) {
    try {
        requireFit(contour, setting);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// What one variant makes of a loop, or of the picked face if there is no site.
Change changeOf(const Site* site, const EditRequest& request, const Surroundings& around,
                const FeatureChange& feature, const Contour& contour) {
    const bool worksOnMouth = feature.depth || feature.counterbore || feature.countersink;
    Prism prism = site ? site->prism
                       : Prism{request.face->face.plane,
                               {},
                               feature.makesBoss ? 0 : request.face->face.thickness,
                               !feature.makesBoss,
                               !feature.makesBoss};
    if (site && prism.depth == 0 && (worksOnMouth || feature.through))
        throw Error(tr("This loop is revolved, lofted or swept, so it has no depth."));
    // Either end of a through hole can be its mouth, and the one that is seen is meant.
    const bool isDrilled = site && site->source.feature != 0 && site->source.loop == 0;
    if (site && prism.hollow && prism.through && worksOnMouth &&
        prism.plane.normal.dot(around.frame.normal) < 0 && (request.view || !isDrilled) && !prism.counterbore)
        prism = turnedOver(prism);
    applyDepth(feature, prism);
    prism.loop = contour.moved(Motion::between(around.frame, prism.plane)).toLoop();
    applyRecess(feature, around.setting.loop, contour, prism);
    if (feature.counterbore || feature.countersink) {
        const Dim& diameter =
            feature.counterbore ? feature.counterbore->diameter : feature.countersink->diameter;
        requireFit(Contour::circle(contour.centre(), diameter.value() / 2), around.setting);
    }
    const bool wasMeeting =
        std::ranges::count(around.setting.neighbours, Relation::Meeting, &Setting::Neighbour::relation) > 0;
    return {site ? site->id : QString(), prism,
            (wasMeeting && site->source.feature != 0) || !fits(contour, around.setting)};
}

/// The neighbours of each loop left the others out, since they change too.
bool keepApart(const std::vector<Change>& changes) {
    for (size_t i = 0; i < changes.size(); ++i) {
        const Prism& one = *changes[i].after;
        const Contour contour = Contour::of(one.loop);
        for (size_t j = 0; j < i; ++j) {
            const Prism& other = *changes[j].after;
            const auto [low, high] = heightsOf(other, one.plane);
            if (areParallel(one.plane, other.plane) && low < 0 && high > -one.depth &&
                relate(contour, contourIn(other, one.plane), 10 * contour.tolerance()) == Relation::Meeting)
                return false;
        }
    }
    return true;
}

/// Records under which keys the loops are found now, so that they keep their ids here and in exported files.
void rememberIds(const Subject& before, const std::vector<Change>& changes, Part& part, const Solid& solid) {
    std::vector<const Prism*> prisms;
    QStringList ids;
    for (const Site& site : before.sites) {
        const auto change = std::ranges::find(changes, site.id, &Change::loop);
        if (change == changes.end() || change->after) {
            prisms.push_back(change == changes.end() ? &site.prism : &*change->after);
            ids << site.id;
        }
    }
    std::erase_if(part.loopIds, [](const auto& entry) { return entry.first.startsWith(u'@'); });
    for (qsizetype i = 0; const FoundLoop* found : findOn(solid, prisms))
        if (const QString& id = ids[i++]; found)
            part.loopIds.emplace(keyOf(found->prism), id);
}

Edited applyVariant(Kernel& kernel, const Subject& subject, const std::vector<Change>& changes, bool mesh,
                    const std::stop_token& stop) {
    Edited edited{{changed(subject, changes)}};
    edited.solid = kernel.build(edited.part, {.mesh = mesh, .loops = true}, stop).solid;
    requireSoundEdit(subject, changes, edited.part, edited.solid);
    rememberIds(subject, changes, edited.part, edited.solid);
    edited.sites = sitesOf(edited.part, edited.solid);
    for (const Change& change : changes)
        for (const Site& site : edited.sites)
            if (change.after &&
                (change.loop.isEmpty() ? shareWalls(site.prism, *change.after) : site.id == change.loop))
                edited.changed << site.id;
    return edited;
}

} // namespace

Subject subjectOf(Kernel& kernel, Part part, bool mesh, const std::stop_token& stop) {
    Solid solid = kernel.build(part, {.mesh = mesh, .loops = true}, stop).solid;
    std::vector<Site> sites = sitesOf(part, solid);
    return {std::move(part), std::move(solid), std::move(sites)};
}

PickedFace faceAt(Kernel& kernel, const Part& part, Vec3 point, const std::stop_token& stop) {
    return {*kernel.build(part, {.faceAt = point}, stop).solid.face, point};
}

Proposal propose(const Subject& subject, const EditRequest& request, const std::stop_token& stop) {
    std::vector<const Site*> sites;
    QStringList ids;
    for (const QString& id :
         request.together && !request.face
             ? equalSites(subject.sites, siteWithId(subject.sites, request.loops.value(0))) + request.loops
             : request.loops) {
        const Site& site = siteWithId(subject.sites, id);
        if (!site.obstacle.isEmpty())
            throw Error(tr("%1 cannot be edited. %2").arg(site.id, site.obstacle));
        if (!ids.contains(site.id)) {
            sites.push_back(&site);
            ids << site.id;
        }
    }
    if (request.face)
        sites = {nullptr};
    if (sites.empty())
        throw Error(tr("No loop is picked."));

    Proposal proposal;
    std::vector<Contour> drawn; // By the model, about the first loop's centre.
    for (const Site* site : sites) {
        throwIfStopped(stop);
        const Surroundings around = site ? surroundingsOf(subject, *site, ids, request.view)
                                         : surroundingsOf(*request.face, request.view);
        const Reply reply = answer(subject, site, around, request, drawn, stop);
        if (reply.forEqualLoops && !request.together && site) {
            EditRequest wider = request;
            wider.together = true;
            return propose(subject, wider, stop);
        }
        if (reply.feature.removes && (!site || site->isOuter))
            throw Error(site ? tr("An outline cannot be removed.") : tr("Pick the loop to remove."));
        const size_t count = std::max<size_t>(reply.variants.size(), 1);
        proposal.variants.resize(site == sites.front() ? count : std::min(count, proposal.variants.size()));
        for (size_t i = 0; i < proposal.variants.size(); ++i)
            proposal.variants[i].push_back(
                reply.feature.removes ? Change{site->id}
                                      : changeOf(site, request, around, reply.feature, reply.variants[i]));
        proposal.assumptions << reply.assumptions;
    }
    std::erase_if(proposal.variants, [](const std::vector<Change>& changes) {
        return changes.front().after && !keepApart(changes);
    });
    if (proposal.variants.empty())
        throw Error(tr("The new loops would run into each other."));
    proposal.assumptions.removeDuplicates();
    proposal.isByModel = !drawn.empty();
    return proposal;
}

Edited applyEdit(Kernel& kernel, const Subject& subject, const Proposal& proposal, bool mesh,
                 const std::stop_token& stop) {
    std::optional<Error> first;
    const QDeadlineTimer patience(std::chrono::seconds(10)); // What hangs one variant would hang the next.
    for (const std::vector<Change>& changes : proposal.variants) {
        try {
            return applyVariant(kernel, subject, changes, mesh, stop);
        } catch (const Error& error) {
            first = first.value_or(error);
        }
        if (patience.hasExpired())
            break;
    }
    throw Error(first.value());
}

} // namespace tessera
