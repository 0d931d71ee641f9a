#pragma once

#include "app/game/due_heirs.h"
#include "rules/play/transition.h"

namespace brevet {

/// One old entry, resolved again with its own dice on the state of the corrected game.
struct Retake {
    const Book& book;
    const Entry& old;
    /// The old game just after the entry, and at its end.
    const State& was;
    const State& latest;
    const Counterparts& counterparts;
    const DueHeirs& heirs;
    /// Dice to replace recorded ones.
    Called typed;
    /// Whether to overrule what would refuse it, and to roll or skip what is due.
    bool kept = false;

    /// A roll that has newly come due does not stop the clock: it stays due, for the players to make.
    [[nodiscard]] Answer resolve(const Action& action, const State& now, std::optional<DiceStream> stream) const;

private:
    [[nodiscard]] Answer withOwnDice(const Action& action, const State& now, std::optional<DiceStream> stream) const;
    [[nodiscard]] Answer overruling(Action action, const State& now, std::optional<DiceStream> stream) const;
    [[nodiscard]] Answer leavingNewRollsDue(const Action& action, const State& now,
                                            std::optional<DiceStream> stream) const;
};

} // namespace brevet
