#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

// What the umpire should bear in mind now and soon. None of it is for the players.

/// Those whom one procedure could help now, such as the units to rally.
struct Need {
    struct Claimant {
        Message name;
        act::Do action;
    };

    Message label;
    std::vector<Claimant> claimants;
};

/// What has changed with this turn. It is empty after the turn's first phase.
std::vector<Message> newsOf(const Draft& draft);
std::vector<Need> needsOf(const Draft& draft);

struct Forthcoming {
    /// "07:00"
    std::string time;
    Message what;
};

/// What the clock will bring in later turns, soonest first.
std::vector<Forthcoming> forthcomingOf(const Draft& draft);

} // namespace brevet
