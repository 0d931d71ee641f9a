#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

/// What to do to the figures and markers for these changes, given the game just after them, a sentence each. It tells
/// only of what stands in plain view, so all of it may be read aloud.
std::vector<Message> tableSteps(const Changes& changes, const Draft& after);
/// The same for the changes that take an entry back. It adds the figures that are owed to units going back into hiding,
/// and the moves that the entry ordered, of which the state knows nothing.
std::vector<Message> undoingSteps(const Entry& undone, const Changes& changes, const Draft& after);

} // namespace brevet
