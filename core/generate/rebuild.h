#pragma once

#include "generate/generate.h"

namespace tessera {

/// Measures a built outcome against its brief. What is unmet but `isMeant` by the user is neither met nor a
/// fault.
void recheck(Outcome& outcome, const std::function<bool(const Requirement&)>& isMeant);

/// Builds the part of an earlier outcome after the user has changed it. Words that were unmet stay unmet, and
/// what was said of the old values or the old solid is dropped or worked out again.
Outcome rebuild(Kernel& kernel, const Outcome& earlier, Part changed, bool mesh,
                const std::stop_token& stop = {});

} // namespace tessera
