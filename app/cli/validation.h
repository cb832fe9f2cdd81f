#pragma once

#include "cli/arguments.h"

namespace tessera::cli {

/// Throws an Error for arguments that do not go together, and settles what a bare word stands for. `stray` is
/// one that came before any command.
void validate(Arguments& arguments, const QString& stray);

} // namespace tessera::cli
