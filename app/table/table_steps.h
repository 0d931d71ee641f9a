#pragma once

#include "rules/play/draft.h"

namespace brevet {

/// What to do to the figures and markers for these changes, given the game just after them, a sentence each. It tells
/// only of what stands in plain view, so all of it may be read aloud.
std::vector<Message> tableSteps(const Changes& changes, const Draft& after);

} // namespace brevet
