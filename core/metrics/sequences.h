#pragma once

#include "formats/ccs.h"
#include "support/json.h"

namespace tessera {

/// The longest common subsequence of the tokens, over the number of the truth's.
double lcsRatio(const Ccs& truth, const Ccs& answer);

/// Pairs of places with equal items, as many as keep their order.
std::vector<std::pair<int, int>> commonSubsequence(const QStringList& one, const QStringList& other);

/// DeepCAD's scores, row by row with no alignment, and the commands that the pooled figures need.
/// `confidences` has one for each of the answer's rows and one for its end, or is empty.
Json sequenceScores(const Ccs& truth, const Ccs& answer, const std::vector<double>& confidences);

/// Means of those scores, and F1 and AUC over all of their rows. Null for none.
Json pooledSequenceScores(const std::vector<const Json*>& scores);

/// The chance that a positive scores above a negative. Nothing unless there are both.
std::optional<double> areaUnderCurve(std::vector<std::pair<double, bool>> scored);

} // namespace tessera
