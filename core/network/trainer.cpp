#include "network/trainer.h"

#include "network/curriculum.h"
#include "network/network.h"
#include "support/files.h"

#include <QElapsedTimer>
#include <QFile>
#include <QThread>

namespace tessera::learn {
namespace {

constexpr double peakRate = 2e-3;
constexpr double tuningRate = 6e-4;
constexpr int checkpointSteps = 250;
constexpr int reportSteps = 50;

/// Rises over the first steps, then falls in a line to nothing.
double rateAt(const Training& training, int step, double share) {
    const double warmth = std::min(1.0, step / std::min(200.0, training.steps / 10.0));
    const double forWidth = std::sqrt(double(Shape().width) / training.shape.width);
    return (training.from.isEmpty() ? peakRate * forWidth : tuningRate) * warmth *
           std::min(1.0, 1.25 * (1 - share));
}

/// What must be the same for a run to go on from a checkpoint. It names no path.
Json recipeOf(const Training& training, const Curriculum& curriculum, const Shape& shape) {
    return {{"records", curriculum.size()},
            {"data", curriculum.digest()},
            {"generated", training.generated},
            {"from", training.from.isEmpty() ? QString() : digestOf(readFile(training.from))},
            {"shape", shape},
            {"steps", training.steps},
            {"minutes", training.minutes},
            {"seed", training.seed}};
}

void requireReplaceable(const QString& path) {
    try {
        if (QFile::exists(path))
            Weights::load(path);
    } catch (const Error& error) {
        throw Error(tr("%1 It would be replaced, so choose another name.").arg(error.message()));
    }
}

} // namespace

Json runTraining(const Training& training, const std::function<void(const QString&)>& progress) {
    requireReplaceable(training.output);
    Weights weights = training.from.isEmpty() ? Weights{training.shape} : Weights::load(training.from);
    Curriculum curriculum(training, weights.shape.points);
    const Json recipe = recipeOf(training, curriculum, weights.shape);
    const QString checkpoint = training.output + u".checkpoint"_s;
    if (QFile::exists(checkpoint)) {
        weights = Weights::load(checkpoint);
        if (field(weights.training, "/recipe") != recipe)
            throw Error(tr("%1 is from a run with other data or options. Repeat those, or delete it.")
                            .arg(checkpoint));
    } else {
        curriculum.addWordsTo(weights.lexicon);
        weights.moments.clear();
        weights.training = {{"recipe", recipe}, {"step", 0}, {"seconds", 0.0}};
    }
    Network network(weights, Network::Use::Learning,
                    training.threads > 0 ? training.threads : QThread::idealThreadCount(), training.seed);
    const int resumed = weights.training.at("step");
    const double earlier = weights.training.at("seconds");
    QElapsedTimer timer;
    timer.start();
    int step = resumed;
    const auto seconds = [&] { return earlier + double(timer.elapsed()) / 1000; };
    const auto share = [&] {
        return std::max(double(step) / training.steps,
                        training.minutes > 0 ? seconds() / 60 / training.minutes : 0);
    };
    const auto save = [&](const QString& path) {
        network.store(weights);
        weights.training.update({{"step", step}, {"seconds", seconds()}});
        if (path != checkpoint)
            weights.moments.clear();
        weights.save(path);
    };
    save(checkpoint); // A folder that cannot be written should not show only at the end.
    progress(tr("Training on the %1 from step %2, with %3 records; %4 left out.")
                 .arg(network.device())
                 .arg(step)
                 .arg(curriculum.size())
                 .arg(curriculum.skipped().size()));

    std::vector<double> losses;
    const auto meanLoss = [&](size_t first, size_t count) {
        const auto some = std::span(losses).subspan(first, count);
        return std::reduce(some.begin(), some.end()) / double(std::max<size_t>(count, 1));
    };
    while (share() < 1) {
        const double rate = rateAt(training, step + 1, share());
        losses.push_back(network.learn(curriculum.batchAt(step), step + 1, rate,
                                       std::uint64_t(training.seed) * 1000003 + step));
        ++step;
        if (step % checkpointSteps == 0)
            save(checkpoint);
        if (losses.size() % reportSteps == 0)
            progress(tr("Step %1, %2% done: loss %3, about %4 min left.")
                         .arg(step)
                         .arg(int(100 * share()))
                         .arg(meanLoss(losses.size() - reportSteps, reportSteps), 0, 'f', 2)
                         .arg(std::ceil(std::max(0.0, seconds() / share() - seconds()) / 60)));
    }
    save(training.output);
    QFile::remove(checkpoint);
    const size_t window = std::min<size_t>(reportSteps, (losses.size() + 4) / 5);
    return {{"file", training.output},
            {"steps", step},
            {"resumed_at", resumed},
            {"seconds", seconds()},
            {"device", network.device()},
            {"records", curriculum.size()},
            {"skipped", curriculum.skipped()},
            {"first_loss", meanLoss(0, window)},
            {"last_loss", meanLoss(losses.size() - window, window)}};
}

} // namespace tessera::learn
