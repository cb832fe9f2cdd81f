#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

namespace tessera::cli {

/// Runs any command but the window and the server. Throws an Error where it cannot even start.
Report run(const Arguments& arguments, Kernel& kernel);

} // namespace tessera::cli
