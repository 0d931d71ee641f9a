#pragma once

#include "app/game/game.h"
#include "app/game/outlook.h"
#include "app/table/waiting_throws.h"

namespace brevet {

/// What has come from a phone and is not yet in the game.
struct Declaration {
    std::string id;
    /// A procedure, the skipping of one, or a note that is a sealed order. It names its subjects by id, and its hands
    /// say whose it is.
    Action action;
    Called called;
    /// For each throw that was called on a phone, the dice that the player was asked for.
    std::map<std::string, std::string> askedDice;
    /// As it was typed, if it was.
    std::string line;
    /// Its throws wait for the players.
    bool ownDice = false;
    /// It waits only for dice.
    bool accepted = false;
    /// What dueAnsweredBy() and circumstancesOf() gave when it was made.
    std::string due;
    std::string circumstances;

    /// Empty where the umpire began it on his phone.
    [[nodiscard]] const std::string& side() const { return action.hands.declarer; }
};

/// A text that tells the due item which the action answers from every other of the game. Empty if it answers none.
std::string dueAnsweredBy(const Game& game, const Action& action);
/// A digest of the phase, and of all whom the action names as they stand.
std::string circumstancesOf(const Game& game, const Action& action);
/// A declaration's action in words, as far as this state knows of it.
Message wordsOfDeclared(const Draft& draft, const Action& action);

/// A declaration as the umpire is shown it, checked against the game as it is now.
struct DeclarationReview {
    std::string id;
    std::string side;
    Message from;
    std::uint32_t colour = 0;
    std::string line;
    bool accepted = false;
    Message readBack;
    /// Each throw that was called, and the one that is awaited.
    Message dice;
    std::vector<OddsBar> odds;
    Message oddsTitle;
    /// What he should know before he accepts, and why he cannot.
    Message caution;
    Message obstacle;
    /// Only a procedure has a form.
    bool canBeMended = false;
};

DeclarationReview reviewOf(const Game& game, const Declaration& declaration);
/// Takes out each call that was made for other dice than the throw now has, and says so.
Message dropStaleCalls(const Game& game, Declaration& declaration);

} // namespace brevet
