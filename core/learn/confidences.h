#pragma once

#include "formats/ccs.h"
#include "part/part.h"

#include <map>

namespace tessera::learn {

/// Below this, a command or an argument is doubtful, and CADLLM is asked to correct it.
constexpr double trusted = 0.98;

/// How sure TCADGen is of one command.
struct Confidence {
    double command = 1;
    std::vector<std::pair<QString, double>> arguments;

    double leastArgument() const;
    double least() const { return std::min(command, leastArgument()); }
};

/// By the id of a curve, a loop or an extrusion. 0 is the end of the sequence.
using Confidences = std::map<Id, Confidence>;

/// The least sure command of each loop and of each feature, by their ids. An extrusion counts for its loops,
/// and they for it.
Confidences weakestOf(const Part& part, const Confidences& confidences);

/// For each row and the end, the confidence that the commands are right up to there: one wrong count shifts
/// all that follow.
std::vector<double> runningConfidences(const Confidences& confidences, const Ccs& rows);

} // namespace tessera::learn
