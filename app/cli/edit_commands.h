#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

namespace tessera::cli {

Report runLoops(const Arguments& arguments);
Report runEdit(const Arguments& arguments);

} // namespace tessera::cli
