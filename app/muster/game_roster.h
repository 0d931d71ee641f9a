#pragma once

#include "app/muster/roster.h"
#include "rules/play/draft.h"

namespace brevet {

/// Every side's commands, leaders and units as they stand.
Roster standingRosterOf(const Draft& game);
/// The same for a scenario, as it lists them.
Roster rosterOf(const Book& scenario);
/// Those who can fight another day: at their present strength, rested, and without the removed or the absent.
Roster survivorsOf(const Draft& game);

} // namespace brevet
