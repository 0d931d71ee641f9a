#pragma once

#include "rules/dice/called.h"
#include "rules/play/action.h"
#include "rules/play/state.h"

namespace brevet {

/// The totals of a throw, before modifiers, that come to one thing.
struct Band {
    int from = 0;
    int to = 0;
    /// A result's id, or a value as it would be typed.
    std::string outcome;
    Message label;
    /// It is what the thrower hopes for, where the rules say so.
    std::optional<bool> wanted;

    bool operator==(const Band&) const = default;
};

/// What one throw of an action needs. Each list covers every total, or is empty where the total does not decide.
struct Needs {
    /// By the nearest thing that turns on it: the result of the procedure that it is thrown in, the value read from
    /// it, the action's result, or the value of which the action shows odds.
    std::vector<Band> bands;
    /// By the action's own result.
    std::vector<Band> outcomes;
    /// The name of the value, where the bands are of one.
    Message measure;
};

/// Tries each total with the code that resolves, after the earlier throws as they were called. It draws no dice and
/// refuses nothing.
Needs needsOf(const Book& book, const State& state, const act::Do& action, const Called& called, const Throw& asked);
/// By the action's own result where its first throw settles that, and otherwise by what that throw does settle.
std::vector<Band> bandsOfFirstThrow(const Book& book, const State& state, const act::Do& action);

} // namespace brevet
