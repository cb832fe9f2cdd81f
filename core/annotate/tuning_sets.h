#pragma once

#include "formats/records.h"

namespace tessera {

/// Conversations for fine-tuning, as lines of {id, messages}, with the prompts that Tessera itself sends.
struct TuningSet {
    QByteArray lines;
    QStringList skipped; ///< For each record that gave nothing, its id and the reason.
};

/// TCADGen's draft of each record's text, answered by the record's own commands.
TuningSet cadllmSet(const std::vector<Record>& records, const QString& weights);

/// GeoCAD's two stages. The first has each named loop, and `augmented` copies that are moved, scaled, turned
/// and mirrored. The second has the models with one such loop masked.
std::array<TuningSet, 2> geocadSets(const std::vector<Record>& records, std::uint64_t seed);

} // namespace tessera
