#include "rules/forecast/unattended.h"

#include "rules/play/schedule.h"

namespace brevet {

UnattendedStep unattendedStep(const Book& book, const State& state, const std::function<bool(const DueItem&)>& wanted) {
    for (const auto& item : state.due) {
        if (canRollUnasked(book, item) && wanted(item)) {
            return {actionFor(Draft(book, state), item), &item};
        }
    }
    // Skipping a choice can bring up a roll, which must not be skipped along with it.
    for (const auto& item : state.due) {
        if (!canRollUnasked(book, item)) {
            return {act::Skip{item.procedure, actionFor(Draft(book, state), item).inputs}};
        }
    }
    return {act::Next{.owed = Owed::Skip, .wholeTurn = true}};
}

} // namespace brevet
