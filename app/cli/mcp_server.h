#pragma once

#include "cli/report.h"

namespace tessera::cli {

/// Speaks the Model Context Protocol on the standard streams, one request at a time, until the input ends.
/// Without a folder it takes the current one.
Report serveMcp(const QString& folder);

} // namespace tessera::cli
