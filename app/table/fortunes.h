#pragma once

#include "app/table/chronicle.h"

namespace brevet {

// How the armies fared, as far as one viewer saw it happen. Strengths go by the slot of their field.

struct Casualty {
    struct Count {
        Number lost;
        Number left;
    };

    Message name;
    std::map<std::size_t, Count> counts;
    /// Its presence if it has left the table, and empty if it has come back.
    std::optional<Message> fate;
};

struct Losses {
    struct OfSide {
        Message name;
        std::vector<Casualty> casualties;
    };

    /// The labels of the strengths in which something was lost.
    std::map<std::size_t, Message> measures;
    std::vector<OfSide> sides;
};

struct Review {
    /// What each side had on the table at the end of each turn, in one strength.
    struct Strengths {
        Message measure;
        std::map<int, std::vector<double>> bySideInTurn;
    };

    std::vector<Message> sides;
    std::map<std::size_t, Strengths> strengths;
    Losses losses;
    /// The umpire's remarks, the end, objectives changing hands, and troops arriving or leaving the fight.
    std::vector<LogItem> keyEvents;
    /// For the umpire only: the verdict that calling a running game would give.
    Message prospect;
};

std::map<int, Losses> lossesByTurn(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress);
Review reviewOf(const Game& game, const Viewer& viewer, const JobProgress& progress);

} // namespace brevet
