#pragma once

#include "instruction/new_shape.h"

namespace tessera {

/// A few different contours that `make` gives and that keep clear of the neighbours, best first. Only what
/// the shape leaves open is varied. Throws an Error that says what is wrong with the plainest choice if none
/// does.
std::vector<Contour> fitVariants(const NewShape& shape, const std::function<Contour(const Choice&)>& make,
                                 const Setting& setting);

} // namespace tessera
