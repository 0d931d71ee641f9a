#pragma once

#include "tests/support/app/random_player.h"

namespace brevet::tests {

/// What the players declare, with every roll that follows before they declare the next thing.
struct Episode {
    struct Roll {
        DueItem owed;
        Action answer;
        std::vector<Die> dice;
        /// The procedure that brought it up, which tells the rolls of two stages apart.
        std::string after;
    };

    Action declared;
    /// Whether what comes due is rolled all at once, or item by item.
    bool atOnce = false;
    std::vector<Entry> entries;
    std::vector<Roll> byHand;
    /// The procedures that were rolled all at once.
    std::set<std::string> rolledAtOnce;
    /// The dice of all its other entries.
    std::vector<Die> loose;
};

/// Nothing if it is refused, and then the player's state is as it was.
std::optional<Episode> playEpisode(RandomPlayer& player, const Action& declared);

/// An umpire who made no slip. He hears the same declarations, works through his own due list, and takes the dice
/// that the players threw for each roll. He knows nothing of entries.
class CarefulUmpire {
public:
    /// A roll is owed that the players never made, or dice are needed that they never threw.
    enum class End { Played, Refused, RollOwed, DiceNeeded };

    CarefulUmpire(BookPtr rules, State start) : book(std::move(rules)), state(std::move(start)) {}

    End follow(const Action& declared, Episode episode);

    BookPtr book;
    State state;
    /// The ids of the subject that was named by mistake, and of the one that was meant.
    std::string wrong;
    std::string right;
    /// How many rolls of the slipped game he had no call for, and how many he took for another subject.
    std::ptrdiff_t gone = 0;
    std::ptrdiff_t moved = 0;

private:
    End play(const Action& action, const std::vector<Die>& dice, std::vector<Die>* used = nullptr);
    End playLoose(const Action& action, Episode& episode);
    End answer(const DueItem& owed, Episode& episode);
    [[nodiscard]] bool isDue(const DueItem& roll) const;
    /// Whether it is that subject, or an officer who is with it.
    [[nodiscard]] bool belongsTo(const Value& subject, const std::string& id) const;

    /// By serial, the procedure that brought each roll up.
    std::map<std::int64_t, std::string> after_;
};

} // namespace brevet::tests
