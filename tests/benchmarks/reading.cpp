#include "benchmarks/benchmarks.h"
#include "formats/records.h"
#include "generate/generate.h"
#include "metrics/scores.h"
#include "support/files.h"

#include <cstdio>

namespace tessera {
namespace {

struct Tier {
    std::vector<double> overlaps;
    std::vector<double> times;
    int valid = 0;
    int ok = 0;
    int right = 0;
    int okButWrong = 0;
};

/// The same volume and area to 0.05 %, wherever the solids stand.
bool measuresAlike(const Solid& a, const Solid& b) {
    return std::abs(a.volume / b.volume - 1) < 5e-4 && std::abs(a.area / b.area - 1) < 5e-4;
}

} // namespace

void measureReader(const QString& cases, const QString& detailsPath) {
    Kernel kernel;
    Kernel truthKernel;
    std::map<QString, Tier> tiers;
    QByteArray details;
    for (const Record& record : readRecords(cases)) {
        Tier& tier = tiers[textField(record.json(), "/tier")];
        Outcome outcome;
        tier.times.push_back(milliseconds([&] {
            outcome = generate(kernel, {.specification = record.spec(), .engine = EngineKind::Reader});
        }));
        const Outcome truth = buildDraft(truthKernel, {{toPart(record.program(), record.id())}, {}}, false);
        const bool bothBuilt = outcome.status != Status::Failed && truth.status == Status::Ok;
        Scores scores;
        try {
            if (bothBuilt)
                scores = Reference(specimenOf(truthKernel, truth.draft.part))
                             .score(specimenOf(kernel, outcome.draft.part));
        } catch (const Error& error) {
            std::fprintf(stderr, "%s counts as 0: %s\n", qPrintable(record.id()), error.what());
        }
        const bool alike =
            bothBuilt && measuresAlike(outcome.solid, truth.solid) && scores.trueSize.iou >= 0.98;
        tier.overlaps.push_back(scores.dst.iou.value_or(0));
        tier.right += int(alike);
        tier.valid += int(outcome.status != Status::Failed);
        tier.ok += int(outcome.status == Status::Ok);
        tier.okButWrong += int(outcome.status == Status::Ok && !alike);
        Json unmet = Json::array();
        for (const Remark& remark : outcome.unmet())
            unmet.push_back(remark.text);
        details += dumpJson({{"id", record.id()},
                             {"status", nameOf(outcome.status)},
                             {"iou", tier.overlaps.back()},
                             {"alike", alike},
                             {"message", outcome.message},
                             {"unmet", unmet},
                             {"truth", truth.message}}) +
                   '\n';
    }
    std::printf("%-8s %6s %7s %9s %6s %5s %13s %10s\n", "tier", "cases", "valid", "mean IoU", "right", "ok",
                "ok but wrong", "median ms");
    for (const auto& [name, tier] : tiers)
        std::printf("%-8s %6zu %6.1f%% %9.3f %6d %5d %13d %10.1f\n", qPrintable(name), tier.times.size(),
                    100.0 * tier.valid / double(tier.times.size()), mean(tier.overlaps), tier.right, tier.ok,
                    tier.okButWrong, percentile(tier.times, 0.5));
    if (!detailsPath.isEmpty())
        writeFile(detailsPath, details);
}

} // namespace tessera
