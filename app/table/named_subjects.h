#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

// Whom the action is about, for the rosters to follow. Each gives a handful at most, the foremost first.

/// Those who fill its roles, as far as the words typed for them are clear.
std::vector<SubjectRef> namedIn(const Draft& draft, const Action& action);
/// The same for one that is still to be resolved, with those whom an earlier stage has handed on.
std::vector<SubjectRef> namedInForm(const Draft& draft, const Action& action);
/// Those in its roles and in its sentences.
std::vector<SubjectRef> namedIn(const Draft& draft, const Entry& entry);

} // namespace brevet
