#pragma once

#include "app/table/command.h"
#include "app/table/hearing.h"
#include "app/table/labels.h"

namespace brevet {

/// What a line may begin with: the procedures to hand, and the table's verbs.
std::vector<Caption> openingCaptions(const Draft& draft);
/// A quick-entry line as a command. A procedure's id or key needs no "do" before it.
Command quickCommand(const Book& book, std::string_view line);
/// The same, where the start of a label will do for the procedure or verb.
Command quickCommand(const Hearing& hearing, std::string_view line);

} // namespace brevet
