#pragma once

#include "app/game/game.h"
#include "app/table/form_model.h"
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
    /// The side whose throw came after it was accepted, if one did, and that throw.
    std::string lastThrower;
    std::string lastCall;
    /// What dueAnsweredBy() gave when it was made.
    std::string due;
    /// The phase and the number of records when it was made, or when the umpire last accepted it.
    std::string phase;
    int records = 0;

    /// Empty where the umpire began it on his phone.
    [[nodiscard]] const std::string& side() const { return action.hands.declarer; }
    /// Those who throw their own dice in it.
    [[nodiscard]] OwnDice ownDiceWith(OwnDice atTheDesk) const;
};

/// Null for a sealed order.
const Procedure* procedureOf(const Book& book, const Action& action);
std::optional<std::int64_t> serialAnsweredBy(const Draft& draft, const Action& action);
/// A text that tells the due item which the action answers from every other of the game. Empty if it answers none.
std::string dueAnsweredBy(const Game& game, const Action& action);
/// A text that tells the present phase from every other of the game.
std::string phaseOf(const Game& game);
/// Says so if the phase has changed, or its actor has lately done the same.
Message whatHasOvertaken(const Game& game, const Declaration& declaration);
/// A declaration's action in words, as far as this state knows of it.
Message wordsOfDeclared(const Draft& draft, const Action& action);
/// Empty if the form has all its answers.
Message questionLeftOpen(const FormModel& form);
/// Takes out each call that was made for other dice than the throw now has, and says so.
Message dropStaleCalls(const Game& game, Declaration& declaration);
/// As it is to stand on the umpire's form. Refuses one that is no procedure.
TypedThrow formOfDeclared(const Game& game, Declaration declaration);

} // namespace brevet
