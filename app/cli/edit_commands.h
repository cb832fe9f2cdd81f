#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

namespace tessera::cli {

Report runLoops(const Arguments& arguments, Kernel& kernel);
Report runEdit(const Arguments& arguments, Kernel& kernel);

} // namespace tessera::cli
