#pragma once

#include "rules/roster/roster.h"

namespace brevet {

/// Reads an order of battle, as running text or as a table, in any usual encoding. Whatever it cannot read or has to
/// assume is listed in the result. Refuses only bytes that are no text, and a roster past the limits.
Roster readRoster(const Book& book, std::string_view bytes);

} // namespace brevet
