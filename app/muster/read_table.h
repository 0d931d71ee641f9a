#pragma once

#include "app/muster/roll.h"

namespace brevet::muster {

/// Reads an order of battle that has a row of column headings. False, with nothing read, if there is no such row.
bool readTable(std::string_view text, Roll& roll);

} // namespace brevet::muster
