#pragma once

#include "cli/report.h"
#include "formats/records.h"

namespace tessera::cli {

/// Does one record, and writes its solid, if it makes one, to the path.
using RecordJob = std::function<Report(const Record&, const QString& solidPath)>;

/// Runs every record of a JSONL file on every core, and writes results.jsonl in the file's order.
/// `makeJob` is called once for each thread. A record that fails stops nothing.
Report runBatch(const QString& casesPath, const QString& folder, bool writesSolids,
                const std::function<RecordJob()>& makeJob);

} // namespace tessera::cli
