#pragma once

#include "app/table/honours.h"
#include "app/table/observation.h"

namespace brevet {

// How the armies fared, as far as one viewer saw it happen. Strengths go by their measure: see passings.h.

struct Casualty {
    struct Count {
        Number lost;
        Number left;
    };

    Message name;
    bool isLeader = false;
    std::map<std::size_t, Count> counts;
    /// Its presence if it has left the table, and empty if it has come back.
    std::optional<Message> fate;
    /// The markers that it wore when last seen, such as "Shaken".
    Message markers;
};

struct Losses {
    struct OfSide {
        SeenSide side;
        std::vector<Casualty> casualties;

        [[nodiscard]] Number total(std::size_t measure) const;
    };

    /// The names of the measures in which something was lost.
    std::map<std::size_t, Message> measures;
    /// Only those that lost something.
    std::vector<OfSide> sides;

    [[nodiscard]] Number total(const std::string& side, std::size_t measure) const;
};

/// One side's day in brief.
struct Fortune {
    SeenSide side;
    /// Labels with their values: what it lost, and who is out of action.
    std::vector<std::pair<Message, Message>> toll;
    std::optional<Honour> finest;
};

/// All in men, where the book says how many a point of strength stands for.
struct Review {
    /// What each side had on the table at the end of each turn.
    struct Strengths {
        Message measure;
        std::map<int, std::vector<double>> bySideInTurn;
    };

    std::vector<Fortune> fortunes;
    std::map<std::size_t, Strengths> strengths;
    Losses losses;
    /// With every turn of the game.
    std::map<int, Losses> lossesInTurn;
    /// For the umpire only: the verdict that calling a running game would give.
    Message prospect;
};

/// In points of strength, as they are taken off the table.
std::map<int, Losses> lossesByTurn(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress);
Review reviewOf(const Game& game, const Viewer& viewer, const JobProgress& progress = {});

} // namespace brevet
