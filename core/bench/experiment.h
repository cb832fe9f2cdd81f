#pragma once

#include "bench/trial.h"

namespace tessera {

struct Experiment {
    QString cases;
    QString field; ///< Of the text in each record, where that is not `spec`.
    std::vector<Arm> arms;
    QString answers; ///< A JSONL file of programs, each with the `case` that it answers.
    QString library;
    Embedder embedder;
    std::optional<size_t> limit; ///< Only the first so many cases.
    int shard = 0;               ///< From 0.
    int shards = 1;
};

/// Does what the run lacks, on every core. `progress` gets the cases done and their number, from any thread.
void runExperiment(const Experiment& experiment, Run& run, Replies& replies,
                   const std::function<void(size_t, size_t)>& progress);

} // namespace tessera
