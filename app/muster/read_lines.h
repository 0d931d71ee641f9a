#pragma once

#include "app/muster/roll.h"

namespace brevet::muster {

/// Reads an order of battle that is written as headings and lines.
void readLines(std::string_view text, Roll& roll);

} // namespace brevet::muster
