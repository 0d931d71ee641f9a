#include "rules/play/odds.h"

#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/runner.h"
#include "rules/play/subjects.h"

namespace brevet {

Odds oddsOf(const Book& book, const State& state, const act::Do& action) {
    const auto& procedure = book.procedure(action.procedure);
    checkAdjustments(procedure, action);
    Draft draft(book, state);
    const auto binding = bindInputs(draft, procedure, action.inputs);
    if (!binding.faults.empty()) {
        throw Refusal(binding.faults.front());
    }
    if (!binding.objections.empty() && !action.overrule) {
        throw Refusal(binding.objections.front());
    }

    std::vector<std::map<Value, Chance>> tallies(procedure.locals.size());
    Runner runner(action, [&](std::size_t slot, const Value& value, const Chance& chance) {
        const bool namesSubjects = value.isSubject() || value.isList();
        tallies[slot][namesSubjects ? Value(typedText(draft, value, procedure.locals[slot].type)) : value] += chance;
    });
    runner.run(procedure, {draft, binding.inputs}, "");

    Odds odds;
    for (const auto& result : procedure.results) {
        odds.outcomes.push_back({result.id, result.label});
    }
    for (const auto& [outcome, chance] : tallies[procedure.outcomeSlot]) {
        if (findById(odds.outcomes, outcome.text()) == nullptr) {
            // A before-rule stopped the procedure, with a result of its own.
            auto& added = odds.outcomes.emplace_back(OutcomeOdds{outcome.text(), labelFromId(outcome.text())});
            for (const auto* hook : procedure.before) {
                if (const auto* result = findById(hook->results, added.id)) {
                    added.label = result->label;
                }
            }
        }
        findById(odds.outcomes, outcome.text())->chance = chance;
    }
    for (const auto slot : procedure.published) {
        const auto& local = procedure.locals[slot];
        if (!tallies[slot].empty()) {
            odds.values.push_back({local.id, procedure.labelOf(slot), local.type, std::move(tallies[slot])});
        }
    }
    return odds;
}

} // namespace brevet
