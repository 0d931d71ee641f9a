#pragma once

#include "rules/play/draft.h"

namespace brevet {

/// Something that the clock may bring up, and the phase in which it would.
struct Occasion {
    Message when;
    Message what;
    /// The same in a few words. Empty if it is not worth looking ahead to.
    Message headline;

    bool operator==(const Occasion&) const = default;
};

struct TurnAhead {
    int turn = 0;
    std::optional<Number> visibility;
    bool isLast = false;
    std::vector<Occasion> occasions;
};

/// What is still to come, as things stand. No die is rolled and no rule is run.
struct Timeline {
    /// Absent once set-up is over.
    std::optional<std::vector<Occasion>> setUp;
    std::vector<Occasion> everyTurn;
    /// From the present turn to the last. What recurs from some turn on is named only in that one.
    std::vector<TurnAhead> turns;
};

/// How visibility in this turn differs from that in the one before, or nothing.
Message weatherChange(const Draft& draft, int turn);
Timeline timelineOf(const Draft& draft);

} // namespace brevet
