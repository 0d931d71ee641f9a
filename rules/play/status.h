#pragma once

#include "rules/play/audience.h"
#include "rules/play/draft.h"

namespace brevet {

// What is always in view. A formula that fails here gives no answer, so that a game can always be opened.

Message phaseName(const Draft& draft);
/// The weather's limit in inches, if there is one.
std::optional<Number> visibilityOf(const Draft& draft);
std::optional<Number> lastTurnOf(const Draft& draft);
/// The verdict that was given or, in a running game, the one that calling it now would give.
const Verdict* verdictOf(const Draft& draft);
std::vector<Message> standingsOf(const Draft& draft, const Viewer& viewer);
/// The texts of the timed reminders that hold in this phase.
std::vector<Message> remindersOf(const Draft& draft);

} // namespace brevet
