#pragma once

#include "rules/play/knowledge.h"

namespace brevet {

// What is always in view. A formula that fails here gives no answer, so that a game can always be opened.

template <typename Work>
auto orNothing(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const Refusal&) {
        return {};
    }
}

/// Without whatever its label would give away.
Message phaseName(const Draft& draft, const Viewer& viewer);
/// The formula for the weather's limit in inches, and that limit if there is one.
const Formula& weatherOf(const Book& book);
std::optional<Number> visibilityOf(const Draft& draft);
std::optional<Number> lastTurnOf(const Draft& draft);
/// The verdict that was given or, in a running game, the one that calling it now would give.
const Verdict* verdictOf(const Draft& draft);
std::vector<Message> standingsOf(const Draft& draft, const Knowledge& known);
/// The texts of the timed reminders that hold in this phase.
std::vector<Message> remindersOf(const Draft& draft);
std::vector<SubjectRef> sidesOf(const State& state);

} // namespace brevet
