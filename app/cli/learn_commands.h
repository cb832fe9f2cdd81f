#pragma once

#include "cli/arguments.h"
#include "cli/report.h"

namespace tessera::cli {

Report runAnnotate(const Arguments& arguments);
Report runTrain(const Arguments& arguments);
Report runTuningSets(const Arguments& arguments);

} // namespace tessera::cli
