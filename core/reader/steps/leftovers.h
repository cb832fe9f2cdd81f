#pragma once

#include "reader/reading.h"
#include "reader/steps/statements.h"

namespace tessera::steps {

/// Sorts the words that gave no statement into unmet and notes. With `hasCoordinates`, prose that only
/// describes the part is a note; without, every such word is unmet.
void accountForLeftovers(const QString& specification, std::vector<Item>& items, const Statements& statements,
                         bool hasCoordinates, Reading& reading);

} // namespace tessera::steps
