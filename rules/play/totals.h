#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

struct AppliedModifier {
    const Modifier* modifier = nullptr;
    Number value;
    std::vector<const Cell*> cells;
    bool cancelled = false;
};

/// One use of a total. addUp() fills in all that follows `extras`.
struct Sum {
    const Total* total = nullptr;
    std::vector<Value> arguments;
    /// The name of the value that it gives.
    std::string step;
    std::vector<ExtraModifier> extras;

    Number base;
    std::vector<const Cell*> baseCells;
    std::vector<AppliedModifier> modifiers;
    Number unbounded;
    Number value;
};

/// Adds up one total, or two opposed ones, whose shared modifiers drop out before the floor.
void addUp(std::vector<Sum>& sums, const Draft& draft);

} // namespace brevet
