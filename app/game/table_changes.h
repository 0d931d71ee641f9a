#pragma once

#include "app/game/counterparts.h"

namespace brevet {

/// What to do to the figures and markers on a table that shows `was`, so that it shows `now`, and what is newly owed.
/// It is for the umpire to read out: what a side may not know comes last, in sentences that say so.
std::vector<Message> tableChanges(const Draft& was, const Draft& now, const Counterparts& counterparts);

} // namespace brevet
