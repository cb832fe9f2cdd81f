#pragma once

#include "annotate/annotations.h"
#include "chat/provider.h"

namespace tessera {

/// Annotates, on every core, the parts of folders, files and JSONL files that `annotations` lacks or has from
/// other bytes or another model. `progress` gets the parts done and their number, from any thread.
/// Parts that have gone from their source are marked so. Throws an Error if the model cannot be reached; what
/// is done by then stays.
void annotate(const QStringList& sources, const std::optional<Provider>& provider, Annotations& annotations,
              const std::function<void(size_t, size_t)>& progress = {});

} // namespace tessera
