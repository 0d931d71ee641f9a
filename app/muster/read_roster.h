#pragma once

#include "app/muster/roster.h"

namespace brevet {

/// Reads an order of battle, as running text or as a table. Whatever it cannot read or has to assume is listed in the
/// result. Refuses only what is no text, and a roster past the limits.
Roster readRoster(const Book& book, std::string_view text);

} // namespace brevet
