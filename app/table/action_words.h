#pragma once

#include "app/table/command.h"
#include "app/table/hearing.h"
#include "app/table/labels.h"

namespace brevet {

/// The procedures that can be started now, or are due.
std::vector<Caption> procedureCaptions(const Draft& draft);
/// The Do action for "PROCEDURE words…". The procedure goes by its id, its key or the start of its label.
Action procedureAction(Hearing& hearing, Command& command);
/// Takes the name at the head of "SUBJECT words…", which may be several words.
std::string takeSubject(const Hearing& hearing, Command& command, Kinds kinds);
/// The kinds whose fields can be set on the subject of this name.
Kinds kindsToSet(const Draft& draft, const std::string& subject);
/// The set-up options that the words give.
Inputs optionsIn(Hearing& hearing, const Command& command);
/// What the words of a correction change in an action.
Inputs changesTo(const Action& action, Hearing& hearing, const Command& command);
/// An action's inputs as words that `changesTo` reads back as they were.
std::string inputsAsWords(const Action& action, Hearing& hearing);
/// Lays --modifier, --result, --note and --overrule over an action.
void applyAdjustments(Hearing& hearing, const Command& command, Action& action);

} // namespace brevet
