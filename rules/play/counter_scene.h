#pragma once

#include "rules/play/binding.h"
#include "rules/play/journal.h"

#include <functional>

namespace brevet {

/// Runs a procedure in which counters may have roles, so that the table cannot tell a real one from a dummy until the
/// rules reveal it. A dummy goes through it as a plain hidden unit, with all its dice, and what befell it is then taken
/// back. `resolve` runs the procedure and gives its values; so does this.
std::vector<Value> resolveAmongCounters(const Binding& binding, Draft& draft, Journal& journal,
                                        const std::function<std::vector<Value>()>& resolve);
/// The values of a procedure that is done to a dummy under an `at_counter`: only the inputs stand, and the value that
/// matters most is nought. Nothing in any other case.
std::optional<std::vector<Value>> valuesAtDummy(const Binding& binding);

} // namespace brevet
