#pragma once

#include "app/table/hearing.h"
#include "rules/dice/called.h"
#include "rules/play/action.h"

namespace brevet {

/// What is said under a quick-entry line while it is typed.
struct ReadBack {
    /// All that was taken: "Fire: 6th Foot, 2nd Guards, Range 4.5", Target: Cover Farm".
    Message taken;
    /// Why the line, or the rest of it, is not understood.
    Message trouble;
    /// What Tab would make of the last word.
    std::vector<std::string> offers;
    /// The procedure for the form to follow. None while the first word may still grow into another.
    std::optional<Action> form;
    Called called;
};

ReadBack readBack(const Hearing& hearing, std::string_view line);
/// The same for a procedure, or the skipping of one, that did not come as a line.
Message readBack(const Draft& draft, const Action& action);

} // namespace brevet
