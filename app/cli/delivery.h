#pragma once

#include "cli/report.h"
#include "outputs/outputs.h"

namespace tessera::cli {

/// Makes a changed part the project's next step. It is checked again only if `output` keeps the check.
void addChange(Kernel& kernel, Project& project, const Origin& origin, const Part& changed,
               const QString& output);

/// Writes the output, and adds its path and the solid's measures to the report.
Report deliver(Kernel& kernel, const Project& project, const QString& output,
               const OutputOptions& options = {}, Report report = reportOf(Status::Ok));

} // namespace tessera::cli
