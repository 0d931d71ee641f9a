#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

// How an entry tells who entered it.

/// It marks the reminder that tellHands() adds.
constexpr std::string_view stepOfHands = "entered-by";

/// The line for an action's note: the umpire's own, or the sealed order of the side that declared it.
Line lineOfNote(const Action& action, const Draft& draft);
/// For a finished entry. Only those who may read what it came to learn whose phones it came from.
void tellHands(Entry& entry, const Draft& draft);

} // namespace brevet
