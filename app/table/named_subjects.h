#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

// Whom the action is about, for the rosters to follow. Both give a handful at most, the foremost first.

/// Those who fill its roles, as far as the words typed for them are clear.
std::vector<SubjectRef> namedIn(const Draft& draft, const Action& action);
/// Those in its roles and in its sentences.
std::vector<SubjectRef> namedIn(const Draft& draft, const Entry& entry);

} // namespace brevet
