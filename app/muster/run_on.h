#pragma once

#include "app/muster/marks.h"

namespace brevet::muster {

/// Scanned pages often lose their line ends. If the line holds several units or leaders, these are the words at which
/// a new piece begins; otherwise there are none.
std::vector<std::size_t> runOnCuts(const Passage& line);

} // namespace brevet::muster
