#pragma once

#include "rules/formula/type.h"

namespace brevet {

/// Finds the subject of one of these kinds that a text names, or refuses.
using SubjectFinder = std::function<SubjectRef(std::string_view, Kinds)>;

/// A value as typed by an umpire or written in a file. A refusal names it as `what`.
Value readValue(std::string_view text, const Type& type, std::string_view what, const SubjectFinder& findSubject);
/// Refuses a number, or a list's length, outside the bounds.
void checkBounds(const Value& value, std::optional<Number> least, std::optional<Number> most, std::string_view what);

} // namespace brevet
