#pragma once

#include "rules/play/action.h"
#include "rules/play/state.h"

namespace brevet {

struct UnattendedStep {
    Action action;
    /// The item that the action rolls, if it is a roll.
    const DueItem* rolls = nullptr;
};

/// What an umpire with no players does next: he rolls the first wanted item that needs no answer, or else skips what
/// is due and moves on.
UnattendedStep unattendedStep(const Book& book, const State& state, const std::function<bool(const DueItem&)>& wanted);

} // namespace brevet
