#pragma once

#include "app/table/command.h"

namespace brevet {

/// A quick-entry line as a command. A procedure's id or key needs no "do" before it.
Command quickCommand(const Book& book, std::string_view line);
/// What the last word of the line could become, each as the whole word.
std::vector<std::string> completionsOf(const Draft& draft, std::string_view line);
/// "Fire: 5th USCT, 4th Texas, Range 4.5"", as far as the action can be read.
Message readBack(Draft draft, const Action& action);

} // namespace brevet
