#include "benchmarks/benchmarks.h"
#include "formats/records.h"
#include "generate/generate.h"
#include "metrics/scores.h"
#include "part/loops.h"

#include <cstdio>

namespace tessera {
namespace {

constexpr size_t exactPairs = 200;

/// The features of a part of extrusions in a pose that keeps angles.
std::vector<Extrude> posed(const Part& part, const Pose& pose) {
    const double scale = std::cbrt(pose.determinant());
    std::vector<Extrude> all;
    for (const Feature& feature : part.features) {
        Extrude extrude = std::get<Extrude>(feature.operation);
        Plane& plane = extrude.sketch.plane;
        plane = {Point3::at(pose(plane.origin.value())), pose.ofDirection(plane.xAxis).unit(),
                 pose.ofDirection(plane.normal).unit()};
        extrude.from = extrude.from.value() * scale;
        extrude.to = extrude.to.value() * scale;
        for (Face& face : extrude.sketch.faces)
            for (Loop& loop : face.loops)
                for (Curve& curve : loop.curves)
                    curve = scaled(curve, scale);
        all.push_back(extrude);
    }
    return all;
}

/// By OpenCASCADE's booleans, through CadQuery. Nothing where those give volumes that cannot be.
std::optional<double> exactOverlap(Kernel& kernel, const Part& part, const Pose& pose,
                                   const Part& reference) {
    Part placed;
    for (const Extrude& extrude : posed(part, pose))
        placed.add({}, extrude);
    const auto load = [&](const Part& solid) {
        return u"cq.Shape.importBrep(io.BytesIO(base64.b64decode('%1')))"_s.arg(
            QLatin1StringView(kernel.build(solid, {.file = FileFormat::Brep}).file.toBase64()));
    };
    // The answer comes back as the height of a box.
    const QString code =
        u"import base64, io\na = %1\nb = %2\nc = a.intersect(b).Volume()\nu = a.fuse(b).Volume()\n"
        "assert abs(a.Volume() + b.Volume() - c - u) < 1e-4 * u and u > 0.9999 * max(a.Volume(), b.Volume()) "
        "and c > 0\n"
        "result = cq.Workplane().box(1, 1, 1 + c / u)"_s;
    try {
        return kernel.build(partOf({}, Script{code.arg(load(placed), load(reference))})).solid.volume - 1;
    } catch (const BuildError&) {
        return {};
    }
}

} // namespace

void measureMetrics(const QString& cases) {
    Kernel kernel;
    std::vector<double> times;
    std::vector<double> wholeTimes;
    std::vector<double> errors;
    std::vector<double> selfScores;
    std::optional<Part> previous;
    for (const Record& record : readRecords(cases)) {
        const Part truth = toPart(record.program(), record.id());
        const Outcome read = generate(kernel, {.specification = record.spec(), .engine = EngineKind::Reader});
        try {
            const Specimen specimen = specimenOf(kernel, truth);
            const Specimen part = specimenOf(kernel, read.draft.part);
            times.push_back(milliseconds([&] { Reference(specimen).scoreByDst(part); }));
            const Reference reference(specimen);
            reference.score(part);
            wholeTimes.push_back(milliseconds([&] { reference.score(part); }));

            Specimen turned = specimen;
            turned.mesh = moved(specimen.mesh,
                                axisTurns()[times.size() % 24].then(Pose::normalising({3, -2, 1}, 0.37)));
            selfScores.push_back(*reference.scoreByDst(turned).iou);

            // Most of the reader's parts equal their references, so the pairs are of unlike parts.
            if (const std::optional<Part> other = std::exchange(previous, truth);
                other && errors.size() < exactPairs && times.size() % 4 == 0) {
                const DstScores scores = reference.scoreByDst(specimenOf(kernel, *other));
                if (const std::optional<double> exact = exactOverlap(kernel, *other, scores.pose, truth))
                    errors.push_back(std::abs(*scores.iou - *exact));
            }
        } catch (const Error&) {
            continue;
        }
    }
    std::printf("%zu pairs. IoU, CD and ECD: median %.1f ms, 95th percentile %.1f ms. All figures, reference "
                "ready: median %.1f ms\n",
                times.size(), percentile(times, 0.5), percentile(times, 0.95), percentile(wholeTimes, 0.5));
    std::printf("Moved, scaled and turned copies: least IoU %.5f\n", percentile(selfScores, 0));
    std::printf("Against exact booleans on %zu pairs: mean error %.5f, largest %.5f\n", errors.size(),
                mean(errors), percentile(errors, 1));
}

} // namespace tessera
