#include "modeller/meshing.h"

#include "modeller/face_meshes.h"
#include "modeller/measure.h"
#include "support/error.h"

#include <BRepBuilderAPI_Copy.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <ShapeUpgrade_ShapeDivideClosed.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace tessera {
namespace {

/// OpenCASCADE takes minutes over a plate with thousands of holes, so it gets the plain faces only on a
/// retry.
std::optional<Mesh> meshOf(const TopoDS_Shape& shape, double deflection, double angle, bool sparesPlain) {
    std::vector<std::pair<TopoDS_Face, bool>> faces;
    std::vector<TopoDS_Shape> others;
    for (TopExp_Explorer found(shape, TopAbs_FACE); found.More(); found.Next()) {
        const TopoDS_Face& face = TopoDS::Face(found.Current());
        if (!faces.emplace_back(face, sparesPlain && FaceMeshes::isPlain(face)).second)
            others.push_back(face);
    }
    if (!others.empty())
        const BRepMesh_IncrementalMesh mesher(compoundOf(others), deflection, false, angle, true);
    FaceMeshes gathered(deflection, angle);
    for (const auto& [face, isSpared] : faces)
        if (!(isSpared ? gathered.addPlain(face) : gathered.addMeshed(face)))
            return {};
    return gathered.take();
}

} // namespace

Mesh triangulate(const TopoDS_Shape& shape, Fineness fineness) {
    const bool forFile = fineness != Fineness::Screen;
    const double deflection = extentOf(shape) * (forFile ? 2e-4 : 5e-4);
    const double angle = fineness == Fineness::Measure ? 0.1 : forFile ? 0.15 : 0.3;
    // The mesher gives up on some cones that close on themselves, so later retries halve such faces. They are
    // also finer, since loops that nearly touch cross when they are meshed coarsely.
    for (const auto& [finer, sparesPlain] :
         {std::pair(1, true), {1, false}, {2, false}, {10, false}, {100, false}}) {
        // Meshing writes into the shape, and would reuse a mesh of another fineness.
        TopoDS_Shape copy = BRepBuilderAPI_Copy(shape, false);
        if (ShapeUpgrade_ShapeDivideClosed halves(copy); finer > 1 && halves.Perform())
            copy = halves.Result();
        if (std::optional<Mesh> mesh = meshOf(copy, deflection / finer, angle, sparesPlain)) {
            if (finer > 1)
                mesh->faceEnds.clear();
            return std::move(*mesh);
        }
    }
    throw Error(tr("A face of the solid could not be meshed."));
}

} // namespace tessera
