#pragma once

#include "bench/run.h"

namespace tessera {

const QStringList& tierNames();

/// Gives each result the tier that its case names, or else one by DST's complexity: words, faces and edges,
/// and CadQuery operations are each scaled from 0 to 1 and summed, and the cases are ranked and cut into
/// thirds.
void assignTiers(std::vector<Result>& results);

/// Means over some results. Failures count with DST's penalty; cases with no answer or no reference do not
/// count.
struct Summary {
    int cases = 0;
    std::array<int, 8> verdicts{};
    std::optional<double> vsr;
    std::optional<double> iou;
    std::optional<double> cd;
    std::optional<double> ecd;
    std::optional<double> cdFloor;
    std::optional<double> ecdFloor;
    std::optional<double> trueSizeIou;
    std::optional<double> text2CadCd; ///< The median over those that built, as its protocol has it.
    std::optional<double> tilingRatio;

    static Summary of(const std::vector<const Result*>& results);
};

/// As pooledSequenceScores gives them.
Json commandScoresOf(const std::vector<const Result*>& results);

/// The results of each arm, in the order of the paper's tables.
std::vector<std::vector<const Result*>> byArm(const std::vector<Result>& results);

/// An object for each arm.
Json summariesOf(const std::vector<Result>& results);

} // namespace tessera
