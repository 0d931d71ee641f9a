#pragma once

#include "rules/play/draft.h"

#include <span>

namespace brevet {

// The numbers by which things go on the table.

/// A unit's label number, or the number that ends the name of a marker or objective.
std::optional<Number> labelNumberOf(const Situation& situation, SubjectRef subject);
/// Those that a number means. It is a unit's before it is anything else's.
std::vector<SubjectRef> withLabel(const Draft& draft, const Number& label, Kinds kinds);
/// Those meant by a number after the start of a word for them: u53, c53, "picket 7".
std::vector<SubjectRef> withLabelInWords(const Draft& draft, std::string_view text, Kinds kinds);
/// A short text that means this subject in any role: 12, u53, c53, or failing those its id.
std::string shortFormOf(const Draft& draft, SubjectRef subject);

/// All of its kind that have its name, itself among them.
std::vector<SubjectRef> namesakesOf(const Draft& draft, SubjectRef subject);
/// Its name with what tells it from a namesake: a unit's label number, or else its command or side.
std::string nameAndLabel(const Draft& draft, SubjectRef subject);
/// Puts that for each name that could be another's. A concealed namesake leaves the name of a seen one plain.
void tellNamesakesApart(std::span<Message* const> messages, const Draft& draft);
Message withNamesakesApart(Message message, const Draft& draft);

} // namespace brevet
