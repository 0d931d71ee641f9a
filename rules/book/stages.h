#pragma once

#include "rules/book/block.h"

namespace brevet {

// A stage is a procedure with `stage_of`. It has the inputs of the procedure that begins its sequence, and whatever
// in that sequence calls it or makes it due hands their values on.

/// Writes the inputs that a stage inherits into its block, as if it had declared them. `procedures` are all the blocks.
void inheritInputs(Node& stage, const std::vector<Node>& procedures, Loading loading);
/// Adds the arguments that the procedure's calls and `due` statements leave out for stages of its sequence.
void handOnInputs(Procedure& procedure, const Book& book);

} // namespace brevet
