#pragma once

#include "chat/provider.h"
#include "edit/site.h"
#include "kernel/kernel.h"

namespace tessera {

/// A part with what an edit needs to know of it.
struct Subject {
    Part part;
    Solid solid; ///< Built with its loops.
    std::vector<Site> sites;
};

Subject subjectOf(Kernel& kernel, Part part, bool mesh = false, const std::stop_token& stop = {});

/// Where a new hole, pocket or boss goes unless the words place it.
struct PickedFace {
    FoundFace face;
    Vec3 point;
};

PickedFace faceAt(Kernel& kernel, const Part& part, Vec3 point, const std::stop_token& stop = {});

/// The directions of the screen in the part's space.
struct View {
    Vec3 right;
    Vec3 up;
};

struct EditRequest {
    QStringList loops;
    std::optional<PickedFace> face; ///< In place of loops.
    QString instruction;
    bool together = false;    ///< The loops equal to the first change too.
    std::optional<View> view; ///< Without one, directions are those of the loop's plane.
    std::optional<Provider> provider;
    bool onlyModel = false; ///< The model draws even what the grammar understands.
    int exemplars = 5;
};

/// What becomes of one loop.
struct Change {
    QString loop;               ///< Empty for a new one.
    std::optional<Prism> after; ///< Nothing if it is removed.
    bool crossesNeighbour = false;
};

struct Proposal {
    std::vector<std::vector<Change>> variants; ///< The best is first.
    QStringList assumptions;
    bool isByModel = false;
};

/// Works out the new loops without the kernel. A model is asked only for a shape that the grammar does not
/// know. Throws an Error that says why the instruction cannot be followed.
Proposal propose(const Subject& subject, const EditRequest& request, const std::stop_token& stop = {});

struct Edited : Subject {
    QStringList changed; ///< The ids of the loops that were changed or added.
};

/// Builds the first variant that passes every check. Throws the first one's Error if none does.
Edited applyEdit(Kernel& kernel, const Subject& subject, const Proposal& proposal, bool mesh = false,
                 const std::stop_token& stop = {});

} // namespace tessera
