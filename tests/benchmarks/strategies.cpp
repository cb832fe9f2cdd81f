#include "benchmarks/benchmarks.h"
#include "exemplars/library.h"
#include "formats/records.h"
#include "shapes/caption.h"

#include <QRegularExpression>
#include <QSet>
#include <cstdio>

namespace tessera {
namespace {

/// What a model has to know to write the program: a script's calls, or each extrusion's operation on its
/// plane, its extent, and the class of each outline and hole.
QSet<QString> featuresOf(const Program& program) {
    static const QRegularExpression call(uR"(\.([a-zA-Z]\w+)\()"_s);
    QSet<QString> features;
    if (program.format == Program::CadQuery) {
        for (const QRegularExpressionMatch& match : call.globalMatch(QString::fromUtf8(program.bytes)))
            features << match.captured(1);
        return features;
    }
    const Part part = toPart(program, {});
    for (const Feature& feature : part.features) {
        const Extrude& extrude = std::get<Extrude>(feature.operation);
        const Vec3 normal = extrude.sketch.plane.normal;
        features << u"%1 on %2 %3 %4"_s.arg(&feature == &part.features.front() ? -1 : int(extrude.combine))
                        .arg(std::lround(normal.x))
                        .arg(std::lround(normal.y))
                        .arg(std::lround(normal.z))
                 << u"extent %1 %2"_s.arg(int(extrude.from.value() != 0)).arg(int(extrude.to.value() != 0))
                 << u"faces %1"_s.arg(std::min<size_t>(extrude.sketch.faces.size(), 2));
        for (const Face& face : extrude.sketch.faces)
            for (const Loop& loop : face.loops)
                features << (&loop == &face.loops.front() ? u"outline "_s : u"hole "_s) +
                                nameOf(classOf(Contour::of(loop), 0.01));
    }
    return features;
}

} // namespace

void measureStrategies(const QString& cases, const QString& libraryPath) {
    const Library library(libraryPath);
    const std::vector<Record> records = readRecords(cases);
    std::printf("%-14s %9s %13s %10s\n", "strategy", "coverage", "tiling ratio", "median ms");
    for (int strategy = 0; strategy < strategyNames().size(); ++strategy) {
        std::vector<double> shares;
        std::vector<double> ratios;
        std::vector<double> times;
        for (const Record& record : records) {
            const SelectOptions options{.excluded =
                                            library.twinsOf({record.id(), record.spec(), record.program()}),
                                        .strategy = Strategy(strategy)};
            Selection selection;
            times.push_back(milliseconds([&] { selection = library.select(record.spec(), options); }));
            QSet<QString> shown;
            QStringList ids;
            for (const Exemplar& exemplar : selection.exemplars) {
                shown |= featuresOf(exemplar.program);
                ids << exemplar.id;
            }
            const QSet<QString> needed = featuresOf(record.program());
            shares.push_back(double((needed & shown).size()) / double(needed.size()));
            ratios.push_back(library.tilingRatio(record.spec(), ids));
        }
        std::printf("%-14s %9.3f %13.3f %10.1f\n", qPrintable(strategyNames()[strategy]), mean(shares),
                    mean(ratios), percentile(times, 0.5));
        std::fflush(stdout);
    }
}

} // namespace tessera
