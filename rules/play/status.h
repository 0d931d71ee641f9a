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

/// One line of how the game stands, and the gauges that may stand for it.
struct SeenStanding {
    struct Reading {
        Message label;
        Number value;
        Number most;
        std::optional<Number> mark;
        Message remark;
        /// An id, or empty.
        std::string side;

        bool operator==(const Reading&) const = default;
    };

    Message line;
    /// It counts unseen troops as the scenario lists them.
    bool isInDoubt = false;
    std::vector<Reading> gauges;

    bool operator==(const SeenStanding&) const = default;
};

std::vector<SeenStanding> standingsOf(const Draft& draft, const Knowledge& known);
/// The texts of the timed reminders that hold in this phase.
std::vector<Message> remindersOf(const Draft& draft);
std::vector<SubjectRef> sidesOf(const State& state);
constexpr std::uint32_t noSidesColour = 0x5F646C;
/// That of the subject's side, as 0xRRGGBB.
std::uint32_t colourOfSide(const Draft& draft, SubjectRef subject);

} // namespace brevet
