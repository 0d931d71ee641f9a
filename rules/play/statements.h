#pragma once

#include "rules/play/journal.h"

namespace brevet {

/// Carries out a `do` list, and returns whether it said `stop`. With no journal, as for odds, nothing is made due.
/// `diceKey` names the place, for the faces that a shuffle draws.
bool carryOut(const std::vector<Statement>& statements, Draft& draft, std::span<const Value> locals, Journal* journal,
              const std::string& diceKey);

} // namespace brevet
