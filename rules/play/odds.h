#pragma once

#include "rules/dice/called.h"
#include "rules/dice/chance.h"
#include "rules/play/action.h"
#include "rules/play/state.h"

namespace brevet {

struct OutcomeOdds {
    std::string id;
    std::string label;
    Chance chance;
};

struct ValueOdds {
    std::string id;
    std::string label;
    Type type;
    /// Subjects are given by id.
    std::map<Value, Chance> chances;
};

struct Odds {
    /// In the book's order, impossible ones included.
    std::vector<OutcomeOdds> outcomes;
    std::vector<ValueOdds> values;
};

/// The exact odds of a Do action, with its calls and before-rules but not what it makes due. It draws no dice.
/// Refuses what perform() would refuse in any outcome, and a run with too many outcomes.
/// The throws that have been called by their keys count as they fell.
Odds oddsOf(const Book& book, const State& state, const act::Do& action, const Called& called = {});

} // namespace brevet
