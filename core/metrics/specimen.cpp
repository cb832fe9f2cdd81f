#include "metrics/specimen.h"

#include <numeric>

namespace tessera {
namespace {

/// Cracks between the patches of an exported mesh let a ray or two through, and a missing face many.
constexpr double mostLeakage = 2e-4;

} // namespace

Specimen Specimen::of(const Solid& solid) {
    const auto holes =
        std::ranges::count_if(solid.loops, [](const FoundLoop& loop) { return loop.prism.hollow; });
    return {solid.mesh, true, static_cast<int>(holes), solid.volume, solid.faces + solid.edges};
}

Specimen Specimen::of(Mesh mesh) {
    const bool isClosed = RayGrid(mesh, Moments::ofSurface(mesh), 256).leakage() <= mostLeakage;
    if (isClosed && Moments::ofSolid(mesh).mass < 0) {
        for (auto& triangle : mesh.triangles)
            std::swap(triangle[1], triangle[2]);
        for (Mesh::Xyz& normal : mesh.normals)
            normal = toXyz(toVec3(normal) * -1);
    }
    const auto edges = static_cast<int>(mesh.edges.size());
    const double volume = Moments::ofSolid(mesh).mass;
    return {std::move(mesh), isClosed && volume > 0, {}, volume, edges};
}

Specimen specimenOf(Kernel& kernel, const Part& part, const std::stop_token& stop) {
    if (const auto* file = part.base<Import>();
        file && file->format == Import::Stl && part.features.size() == 1)
        return Specimen::of(kernel.readMesh(file->bytes, stop));
    return Specimen::of(kernel.build(part, {.mesh = true, .fine = true, .loops = true}, stop).solid);
}

int genusOf(const Mesh& mesh) {
    std::vector<Mesh::Xyz> corners = mesh.points;
    std::ranges::sort(corners);
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    std::vector<size_t> parent(corners.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](std::uint32_t point) {
        size_t at = std::ranges::lower_bound(corners, mesh.points[point]) - corners.begin();
        for (; parent[at] != at; at = parent[at])
            parent[at] = parent[parent[at]];
        return at;
    };
    long faces = 0;
    auto shells = std::ssize(corners);
    for (const auto& [a, b, c] : mesh.triangles) {
        faces += int(mesh.points[a] != mesh.points[b] && mesh.points[b] != mesh.points[c] &&
                     mesh.points[c] != mesh.points[a]);
        for (const std::uint32_t other : {b, c})
            if (const size_t root = rootOf(other); root != rootOf(a))
                parent[root] = rootOf(a), --shells;
    }
    // Euler: corners − edges + faces = 2 · (shells − genus), and there are three edges to two faces.
    return static_cast<int>(std::max(0L, shells - (2 * std::ssize(corners) - faces) / 4));
}

} // namespace tessera
