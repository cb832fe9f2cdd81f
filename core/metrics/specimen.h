#pragma once

#include "kernel/kernel.h"
#include "metrics/overlap.h"

namespace tessera {

/// A shape to be measured.
struct Specimen {
    Mesh mesh;
    bool isClosed = true;
    std::optional<int> holes; ///< Holes and pockets on its B-rep. A bare mesh has none to count.
    double volume = 0;        ///< Exact where it has a B-rep.
    int complexity = 0;       ///< Its faces and edges.

    /// From a solid that was built with its mesh and its loops.
    static Specimen of(const Solid& solid);
    /// Turns a mesh that is inside out the right way.
    static Specimen of(Mesh mesh);
};

/// An STL file is taken as its triangles, so it may be open. Anything else is built.
Specimen specimenOf(Kernel& kernel, const Part& part, const std::stop_token& stop = {});

/// The number of tunnels through a closed mesh.
int genusOf(const Mesh& mesh);

} // namespace tessera
