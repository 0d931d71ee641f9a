#pragma once

#include "rules/play/entry.h"

#include <variant>

namespace brevet {

using Answer = std::variant<Entry, Refusal, NeedsDice>;

/// The one way that a game moves on. It is pure: nothing changes until the entry's changes are applied.
Answer perform(const Book& book, const State& state, const Action& action, Dice dice, RuleObserver* observer = nullptr);
/// The same for dice that have a stream or are complete. Throws the refusal.
Entry performOrRefuse(const Book& book, const State& state, const Action& action, Dice dice,
                      RuleObserver* observer = nullptr);

/// The empty state on which a game's Start action is performed. An empty scale is the usual one.
State stateBeforeStart(const Book& book, const std::string& scale, const Inputs& options);
/// A state with the scenario's subjects but no turns, in which roles that name nobody are blank subjects.
State calculatorState(const Book& book, const std::string& scale, Number time, const Inputs& options = {});

} // namespace brevet
