#include "kernel/recovery.h"

#include "formats/ccs_coding.h"
#include "formats/extrusions.h"
#include "shapes/prisms.h"

namespace tessera {
namespace {

constexpr size_t mostLoopsTried = 200;
constexpr double mostVolumeRatio = 2;

/// Larger loops come first, since a smaller one may stand in them. A hole from end to end joins its face.
Part extrudedLoops(std::vector<FoundLoop> loops) {
    std::ranges::stable_sort(loops, std::greater(),
                             [](const FoundLoop& loop) { return Contour::of(loop.prism.loop).area(); });
    std::ranges::rotate(
        loops, std::ranges::find(loops, false, [](const FoundLoop& loop) { return loop.prism.hollow; }));
    std::vector<Extrude> extrusions;
    for (const FoundLoop& loop : loops) {
        const Prism& prism = loop.prism;
        Plane plane = Plane::upright(prism.plane.normal);
        const auto [low, high] = heightsOf(prism, plane);
        plane = plane.raised(low);
        const Contour contour = contourIn(prism, plane);
        const double slack = 1e-6 * prism.depth;
        const auto host = std::ranges::find_if(extrusions, [&](const Extrude& other) {
            return prism.hollow && other.combine == Combine::Add && areParallel(other.sketch.plane, plane) &&
                   std::abs(plane.heightOf(other.sketch.plane.origin.value())) +
                           std::abs(other.to.value() - prism.depth) <
                       slack &&
                   relate(contour, Contour::of(other.sketch.faces[0].loops[0]), slack) == Relation::Inside;
        });
        if (host != extrusions.end())
            host->sketch.faces[0].loops.push_back(contour.toLoop());
        else
            extrusions.push_back(
                {{plane, {{{contour.toLoop()}}}}, 0, high - low, prism.hollow ? Combine::Cut : Combine::Add});
    }
    Part part;
    for (const Extrude& extrude : extrusions)
        part.add(u"Extrusion %1"_s.arg(part.features.size() + 1), extrude);
    return part;
}

bool areAlike(const Solid& one, const Solid& other) {
    constexpr double share = 1e-5;
    return std::abs(one.volume - other.volume) < share * one.volume &&
           std::abs(one.area - other.area) < share * one.area &&
           (one.min - other.min).length() + (one.max - other.max).length() < share * 10 * one.size().length();
}

} // namespace

Ccs faithfulCcs(Kernel& kernel, const Part& part, const Solid& solid, const std::stop_token& stop) {
    const CcsCoding coding = encodeCcs(part, {solid.min, solid.max});
    const Part rounded = decodeCcs(coding.checked(), coding.scale);
    double ratio = 0;
    try {
        ratio = kernel.build(rounded, {}, stop).solid.volume / solid.volume;
    } catch (const BuildError& error) {
        throw Error(tr("CCS cannot hold this part, which does not build on its grid of 256 steps. %1")
                        .arg(error.message()));
    }
    if (std::max(ratio, 1 / ratio) > mostVolumeRatio)
        throw Error(tr("CCS cannot hold this part: its walls are too thin for the grid of 256 steps."));
    return coding.rows;
}

Part asExtrusions(Kernel& kernel, const Part& part, const QString& format, const std::stop_token& stop) {
    try {
        extrusionsOf(part, format);
        return part;
    } catch (const Error& refusal) {
        const Solid solid = kernel.build(part, {.loops = true}, stop).solid;
        const Error reason =
            part.isOpaque() ? Error(tr("%1 holds only straight extrusions of sketches, and the loops of this "
                                       "solid do not make it up.")
                                        .arg(format))
                            : refusal;
        try {
            Part recovered = solid.loops.size() > mostLoopsTried ? Part() : extrudedLoops(solid.loops);
            if (areAlike(solid, kernel.build(recovered, {}, stop).solid))
                return recovered;
        } catch (const BuildError&) {
            throw Error(reason);
        }
        throw Error(reason);
    }
}

} // namespace tessera
