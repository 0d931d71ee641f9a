#pragma once

#include "rules/play/draft.h"

namespace brevet {

/// The subjects of these kinds that a text could mean, best reading first: an id or label number, else a whole name,
/// else the start of its words, else any part of it. Only an id that is typed exactly picks one of two namesakes.
std::vector<SubjectRef> matchSubjects(const Draft& draft, std::string_view text, Kinds kinds);
/// The one subject that the text means. Refuses none or several, and names the candidates.
SubjectRef findSubject(const Draft& draft, std::string_view text, Kinds kinds);
/// Asks which of these was meant.
Refusal whichOf(const Draft& draft, std::string_view text, const std::vector<SubjectRef>& candidates);
/// A typed value of any type, with subjects looked up in this game.
Value readTyped(const Draft& draft, std::string_view text, const Type& type, std::string_view what);
/// The text that readTyped() reads back as this value.
std::string typedText(const Draft& draft, const Value& value, const Type& type);
/// Adds a subject, with an id made from its name and, for a unit, the next label number.
SubjectRef enlist(Draft& draft, Kind kind, std::map<std::size_t, Value> fields);
/// The first of "name 1", "name 2" … that no subject has as its id.
std::string numberedName(Draft& draft, const std::string& name, int first = 1);

} // namespace brevet
