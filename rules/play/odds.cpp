#include "rules/play/odds.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/counter_scene.h"
#include "rules/play/runner.h"
#include "rules/play/subjects.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

/// Counts each value of the outermost procedure once it is final, and then forgets it, so that more worlds merge.
class Tally final : public Witness {
public:
    explicit Tally(const Procedure& procedure) : bySlot(procedure.locals.size()), procedure_(procedure) {}

    void passed(const Frame& frame, const Step& step, Worlds& worlds) override {
        if (frame.outermost && !step.spentSlots.empty()) {
            count(step.spentSlots, worlds);
            mergeAlike(worlds);
        }
    }

    void count(const std::vector<std::size_t>& slots, Worlds& worlds) {
        for (const auto slot : slots) {
            const bool reported = slot == procedure_.outcomeSlot || std::ranges::count(procedure_.published, slot) > 0;
            for (auto& world : worlds) {
                auto value = std::exchange(world.locals[slot], {});
                if (reported && (value.isSubject() || value.isList())) {
                    value = typedText(world.draft, value, procedure_.locals[slot].type);
                }
                if (reported && !value.isNone()) {
                    bySlot[slot][std::move(value)] += world.chance;
                }
            }
        }
    }

    std::vector<std::map<Value, Chance>> bySlot;

private:
    const Procedure& procedure_;
};

} // namespace

Odds oddsOf(const Book& book, const State& state, const act::Do& action, const Called& called) {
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

    if (binding.due && book.awaited.contains(procedure.id)) {
        draft.removeDue(*binding.due);
    }
    Weighing luck(called);
    Tally tally(procedure);
    auto ends =
        Runner(action, luck, tally, Extent::UpToTheResult).run(procedure, {draft, binding.inputs}, procedure.id);
    if (const auto values = valuesAtDummy(binding)) {
        tally.bySlot.assign(tally.bySlot.size(), {});
        for (auto& end : ends) {
            end.locals = *values;
        }
    }
    tally.count(procedure.published, ends);
    tally.count({procedure.outcomeSlot}, ends);
    auto& tallies = tally.bySlot;

    Odds odds{mapped(procedure.results, [](const Result& result) { return OutcomeOdds{result.id, result.label}; })};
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
