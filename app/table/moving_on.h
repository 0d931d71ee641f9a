#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

/// What moving on would do that a slip of one key must not: pass over another side's phase, or give the verdict.
/// Empty if it does neither.
Message surpriseIn(const Book& book, const State& state, act::Next next);
/// The checks that the end of this phase would bring up, which calling the game now passes over. Empty if none.
Message checksPassedOver(const Book& book, const State& state);
/// What moving on will do, in the words of a button.
Message onwardLabel(const Draft& draft, bool isLastTurn);

} // namespace brevet
