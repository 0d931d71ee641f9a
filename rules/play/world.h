#pragma once

#include "rules/dice/chance.h"
#include "rules/play/draft.h"

namespace brevet {

/// One way that a procedure can have gone so far. Resolving follows one world; odds follow them all.
struct World {
    Draft draft;
    std::vector<Value> locals;
    Chance chance{1, 1};
    /// A `stop` has ended the procedure.
    bool stopped = false;
};

using Worlds = std::vector<World>;

/// Counts the effort of splitting a world so many ways, and refuses if they and the `others` would fill the memory.
void allowForCopies(const World& world, std::size_t copies, std::size_t others);

/// Joins worlds that nothing could tell apart, adding their chances.
void mergeAlike(Worlds& worlds);

} // namespace brevet
