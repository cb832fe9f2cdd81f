#pragma once

#include "edit/edit.h"

namespace tessera {

/// Throws an Error unless the new solid shows the changes, and nothing else has changed or been left hanging.
void requireSoundEdit(const Subject& before, const std::vector<Change>& changes, const Part& part,
                      const Solid& solid);

} // namespace tessera
