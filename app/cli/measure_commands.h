#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

namespace tessera::cli {

Report runCompare(const Arguments& arguments, Kernel& kernel);
Report runBench(const Arguments& arguments);

} // namespace tessera::cli
