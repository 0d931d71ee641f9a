#pragma once

#include "rules/play/journal.h"
#include "rules/play/world.h"

namespace brevet {

/// Resolves a procedure with the journal's dice, and writes its working there. `key` starts the keys of its dice.
World resolveInWriting(const Procedure& procedure, World start, const act::Do& action, Journal& journal,
                       const std::string& key);

} // namespace brevet
