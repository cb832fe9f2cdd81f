#pragma once

#include "exemplars/library.h"

namespace tessera {

struct Gathered {
    std::vector<Exemplar> exemplars;
    QStringList skipped; ///< For each record that was left out, where it is and why.
};

/// Reads JSONL files, Text2CAD CSV files, programs and folders of programs, in order.
/// Throws an Error for a source that cannot be read at all.
Gathered gatherExemplars(const QStringList& sources);

} // namespace tessera
