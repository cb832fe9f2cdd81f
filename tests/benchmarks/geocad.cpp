// GeoCAD's protocol: one random loop of each model, and five simple and five complex instructions for it.

#include "benchmarks/benchmarks.h"
#include "benchmarks/verifier.h"
#include "chat/keys.h"
#include "edit/edit.h"
#include "edit/vision.h"
#include "formats/records.h"
#include "instruction/instruction.h"
#include "metrics/sets.h"
#include "support/parallel.h"

#include <cstdio>
#include <deque>
#include <random>

namespace tessera {
namespace {

constexpr size_t modelCount = 1000;
constexpr size_t generatedPerDraw = 1000;
constexpr int draws = 3;

struct Wanted {
    const char* instruction;
    const char* verifiedAs = nullptr; ///< Only simple shapes have a class.
};

/// The labels of the paper's sampling script.
const std::vector<Wanted> simpleShapes{
    {"an irregular quadrilateral.", "quadrilateral_irregular"},
    {"a kite quadrilateral.", "kite"},
    {"an ordinary trapezoid.", "trapezoid"},
    {"a right trapezoid.", "trapezoid_right"},
    {"an isosceles trapezoid.", "trapezoid_isosceles"},
    {"a parallelogram.", "parallelogram"},
    {"a rhombus.", "rhombus"},
    {"a rectangle.", "rectangle"},
    {"a square.", "square"},
    {"an isosceles right triangle.", "triangle_isosceles_right"},
    {"an isosceles acute triangle.", "triangle_isosceles_acute"},
    {"an isosceles obtuse triangle.", "triangle_isosceles_obtuse"},
    {"a right triangle.", "triangle_right"},
    {"an acute triangle.", "triangle_acute"},
    {"an obtuse triangle.", "triangle_obtuse"},
    {"a circle.", "circle"},
    {"a semicircle.", "semicircle"},
    {"a quarter-circle.", "quarter_circle"},
    {"a three-quarter circle.", "three_quarter_circle"},
    {"a minor-arc sector of a circle.", "sector_minor"},
    {"a major-arc sector of a circle.", "sector_major"},
    {"a minor-arc loop resembling a bow.", "minor_arc"},
    {"a major-arc loop.", "major_arc"},
    {"a shape that looks like a rectangle with one corner cut off.", "rectangle_cut_corner"},
    {"a shape that looks like a rectangle with a smaller rectangle cut off.", "rectangle_cut_rectangle"}};

/// The paper's own list is not published. These are the kinds that it and its figures name.
const std::vector<Wanted> complexShapes{{"a rounded rectangle."},
                                        {"an annular sector."},
                                        {"a letter V."},
                                        {"a letter L."},
                                        {"a letter T."},
                                        {"a letter U."},
                                        {"a letter H."},
                                        {"a letter C."},
                                        {"a cross."},
                                        {"a five-pointed star."},
                                        {"an arrow."},
                                        {"a regular hexagon."},
                                        {"a regular pentagon."},
                                        {"a regular octagon."},
                                        {"a narrow, rounded-end rectangle."},
                                        {"a keyhole."},
                                        {"a crescent."},
                                        {"a heart."},
                                        {"a teardrop."},
                                        {"an arch."},
                                        {"a house shape."},
                                        {"a gear outline."},
                                        {"an hourglass."},
                                        {"a rectangle with a notch."},
                                        {"a triangle with rounded corners."}};

struct Trial {
    const Wanted* wanted = nullptr;
    bool isUnderstood = true;
    std::optional<Loop> loop; ///< If the edit was made.
    Points points;
    double milliseconds = 0;
};

struct Model {
    Points points; ///< Empty if it does not build.
    std::vector<Trial> trials;
};

Model tryModel(Kernel& kernel, const Record& record, unsigned seed) {
    Subject subject;
    try {
        subject = subjectOf(kernel, toPart(record.program(), record.id()), true);
    } catch (const Error&) {
        return {};
    }
    std::mt19937 random(seed);
    const Site& site = subject.sites[random() % subject.sites.size()];
    Model model{setSamples(subject.solid.mesh)};
    for (int i = 0; i < 10; ++i) {
        const std::vector<Wanted>& list = i < 5 ? simpleShapes : complexShapes;
        Trial& trial = model.trials.emplace_back(&list[random() % list.size()]);
        try {
            Edited edited;
            const EditRequest request{.loops = {site.id},
                                      .instruction = QString::fromUtf8(trial.wanted->instruction)};
            trial.milliseconds =
                milliseconds([&] { edited = applyEdit(kernel, subject, propose(subject, request), true); });
            trial.loop = siteWithId(edited.sites, site.id).prism.loop;
            trial.points = setSamples(edited.solid.mesh);
        } catch (const Error& error) {
            trial.isUnderstood = !dynamic_cast<const NotUnderstood*>(&error);
            std::fprintf(stderr, "%s %s %s %s\n", qPrintable(record.id()), qPrintable(site.id),
                         trial.wanted->instruction, error.what());
        }
    }
    return model;
}

void printSetScores(const std::vector<const Trial*>& made, const std::vector<Points>& references) {
    SetScores sum;
    for (int draw = 0; draw < draws; ++draw) {
        std::vector<const Trial*> chosen;
        std::ranges::sample(made, std::back_inserter(chosen), generatedPerDraw, std::mt19937(draw));
        std::vector<Points> generated;
        for (const Trial* trial : chosen)
            generated.push_back(trial->points);
        const SetScores scores = scoreSets(generated, references);
        sum = {sum.coverage + scores.coverage, sum.matchingDistance + scores.matchingDistance,
               sum.divergence + scores.divergence};
    }
    std::printf(
        "COV %.1f%%, MMD %.2f, JSD %.2f (both × 100; %zu edited against %zu originals, mean of %d draws)\n",
        100 * sum.coverage / draws, 100 * sum.matchingDistance / draws, 100 * sum.divergence / draws,
        std::min(generatedPerDraw, made.size()), references.size(), draws);
}

} // namespace

void measureGeoCad(const QString& cases, const QString& endpoint, const QString& visionModel) {
    const std::vector<Record> records = readRecords(cases);
    std::vector<Model> models(records.size());
    std::deque<Kernel> kernels;
    while (kernels.size() < threadsFor(records.size()))
        kernels.emplace_back(KernelLimits{std::chrono::seconds(30)}); // The paper's limit.
    forEachInParallel(records.size(), [&](size_t i, size_t thread) {
        models[i] = tryModel(kernels[thread], records[i], unsigned(i));
    });
    std::erase_if(models, [](const Model& model) { return model.points.empty(); });
    models.resize(std::min(models.size(), modelCount));

    std::optional<ChatClient> judge;
    if (const Provider provider{.endpoint = endpoint, .model = visionModel}; !endpoint.isEmpty())
        judge.emplace(provider, findKey(provider, {}));
    std::vector<Points> references;
    std::vector<const Trial*> made;
    std::vector<double> times;
    double understood = 0;
    double verified = 0;
    double recognised = 0;
    for (const Model& model : models) {
        references.push_back(model.points);
        for (const Trial& trial : model.trials) {
            understood += int(trial.isUnderstood);
            if (!trial.loop)
                continue;
            made.push_back(&trial);
            times.push_back(trial.milliseconds);
            if (trial.wanted->verifiedAs)
                verified += int(classesOf(*trial.loop).contains(QLatin1StringView(trial.wanted->verifiedAs)));
            else if (judge)
                recognised += int(looksLike(*judge, Contour::of(*trial.loop),
                                            QString::fromUtf8(trial.wanted->instruction)));
        }
    }
    const double tenth = double(models.size()) / 10;
    std::printf("%zu models: understood %.1f%%, PV %.1f%%, Ver-score %.1f%%, median %.1f ms\n", models.size(),
                understood / tenth, double(made.size()) / tenth, 2 * verified / tenth,
                percentile(times, 0.5));
    if (judge)
        std::printf("VLLM-score %.1f%%\n", 2 * recognised / tenth);
    std::fflush(stdout);
    printSetScores(made, references);
}

} // namespace tessera
