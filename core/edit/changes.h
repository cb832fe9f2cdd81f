#pragma once

#include "edit/edit.h"

namespace tessera {

/// The part with the changes made: in its sketches and holes where it has such, else by a feature at its end.
Part changed(const Subject& subject, const std::vector<Change>& changes);

} // namespace tessera
