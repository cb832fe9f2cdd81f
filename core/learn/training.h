#pragma once

#include "learn/weights.h"

namespace tessera::learn {

/// What `tessera train` is asked to do.
struct Training {
    QStringList sources; ///< JSONL files of specifications with their parts.
    bool generated =
        false; ///< Learns from parts and texts that Tessera makes up, every other one if there are sources.
    QString from; ///< Weights to start from, whose shape it then keeps.
    QString output;
    Shape shape;
    int steps = 12000;
    double minutes = 0; ///< If not 0, the schedule is shortened to fit.
    int seed = 1;
    int threads = 0; ///< 0 for all cores.
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Training, sources, generated, from, output, shape, steps, minutes, seed,
                                   threads)

/// Trains in a process of its own, and resumes from the output's checkpoint if there is one. Returns a
/// summary. Throws an Error or Cancelled.
Json train(const Training& training, const std::function<void(const QString&)>& progress,
           const std::stop_token& stop = {});

} // namespace tessera::learn
