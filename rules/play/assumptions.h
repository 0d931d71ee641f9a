#pragma once

#include "rules/play/binding.h"

// Facts of the table that the book marks `confirm`: an umpire is asked them, and a script is warned of each default.

namespace brevet {

/// The slots of such inputs that apply, and that were neither typed nor passed on by the due item.
std::vector<std::size_t> openQuestions(const Draft& draft, const Binding& binding);
bool hasOpenQuestion(Draft draft, const act::Do& deed);
bool hasOpenQuestion(const Draft& draft, const DueItem& item);
/// Whether the umpire must be asked before it is rolled: for a player's choice, a measurement or an open question.
bool awaitsAnswer(const Draft& draft, const DueItem& item);
/// A warning for each open question, with what is taken for its answer.
std::vector<Message> assumptionsOf(const Draft& draft, const Binding& binding);

} // namespace brevet
