#pragma once

#include "app/table/command.h"

namespace brevet {

/// The Do action for "PROCEDURE words…". Besides name=value, a word may be the next of the procedure's quick inputs,
/// the name of a yes-or-no input, or an option that only one input has.
Action procedureAction(const Book& book, Command& command);
/// Lays --modifier, --result, --note and --overrule over an action.
void applyAdjustments(const Command& command, Action& action);

} // namespace brevet
