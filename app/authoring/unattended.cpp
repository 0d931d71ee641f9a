#include "app/authoring/unattended.h"

#include "rules/play/schedule.h"

namespace brevet {
namespace {

Action actionOnDue(Action::Verb verb, const Book& book, const State& state, const DueItem& item) {
    Action action{.verb = verb, .target = item.procedure};
    const auto& procedure = book.procedure(item.procedure);
    if (const auto lead = procedure.leadRole(); lead && item.subject.isSubject()) {
        action.inputs[procedure.inputs[*lead].id] = state[item.subject.subject()].id;
    }
    return action;
}

} // namespace

UnattendedStep unattendedStep(const Book& book, const State& state, const std::function<bool(const DueItem&)>& wanted) {
    for (const auto& item : state.due) {
        if (canRollUnasked(book, item) && wanted(item)) {
            return {actionOnDue(Action::Verb::Do, book, state, item), &item};
        }
    }
    // Skipping a choice can bring up a roll, which must not be skipped along with it.
    for (const auto& item : state.due) {
        if (!canRollUnasked(book, item)) {
            return {actionOnDue(Action::Verb::Skip, book, state, item)};
        }
    }
    return {{.verb = Action::Verb::Next, .owed = Action::Owed::Skip, .wholeTurn = true}};
}

} // namespace brevet
