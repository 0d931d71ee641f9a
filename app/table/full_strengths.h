#pragma once

#include "app/game/game.h"

namespace brevet {

/// What each unit would have but for its losses, and what each side has lost. A split shares strength out, and an edit
/// in set-up changes the order of battle: neither is a loss. It is the umpire's, since it counts unseen troops.
class FullStrengths {
public:
    explicit FullStrengths(const Game& game);

    /// Call after each change to the game.
    void follow(const GameChange& change);
    /// Never less than the unit has now.
    [[nodiscard]] Number of(SubjectRef unit, std::size_t fieldSlot) const;
    /// By the slot of each strength in which this unit, command or side has lost anything.
    [[nodiscard]] std::map<std::size_t, Number> lostBy(SubjectRef subject) const;

private:
    /// Strength that a record gave or took other than in battle.
    struct Grant {
        std::string unit;
        std::size_t slot = 0;
        Number amount;
    };
    using Counts = std::map<std::pair<SubjectRef, std::size_t>, Number>;

    /// Returns whether the record has any grants.
    bool note(const Record& record);
    void recount();
    [[nodiscard]] Number shortfall(SubjectRef unit, std::size_t fieldSlot, const Value& held) const;

    const Game& game_;
    std::vector<std::size_t> slots_;
    int recordsRead_ = 0;
    /// By record, whether in force or not.
    std::map<int, std::vector<Grant>> grants_;
    Counts full_;
    Counts lostBySide_;
};

} // namespace brevet
