#pragma once

#include "rules/play/state.h"

namespace brevet {

/// Drops the marks of rules that fired in earlier turns, so that games which can only go alike compare equal.
void forgetSpentMarks(State& state);

} // namespace brevet
