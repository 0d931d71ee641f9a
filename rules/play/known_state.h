#pragma once

#include "rules/play/audience.h"
#include "rules/play/state.h"

namespace brevet {

/// The game as it would be if there were nothing in it that the viewer does not know, to look up names and try actions
/// in. Secret fields and options are at their defaults, so every counter of the enemy's is a dummy. Unseen subjects
/// are gone; those that the book lists keep their places as Kind::Unseen, since its formulas find them by place.
/// Two games that differ only in what is kept from the viewer give the same state.
State stateKnownTo(const Book& book, const State& state, const Viewer& viewer);

} // namespace brevet
