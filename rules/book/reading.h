#pragma once

#include "rules/formula/type.h"

namespace brevet {

/// Finds the subject of one of these kinds that a text names, or refuses.
using SubjectFinder = std::function<SubjectRef(std::string_view, Kinds)>;

/// A value as typed by an umpire or written in a file. A refusal names it as `what`.
Value readValue(std::string_view text, const Type& type, std::string_view what, const SubjectFinder& findSubject);
/// The text that readValue() reads back. Only a value with subjects in it needs `idOfSubject`.
std::string writeValue(const Value& value, const Type& type,
                       const std::function<std::string(SubjectRef)>& idOfSubject = {});
/// Refuses a number, or a list's length, outside the bounds.
void checkBounds(const Value& value, std::optional<Number> least, std::optional<Number> most, std::string_view what);
/// Gives such a refusal the label of what it calls `what`.
void labelRefusal(Refusal& refusal, const std::string& what, const Message& label);

} // namespace brevet
