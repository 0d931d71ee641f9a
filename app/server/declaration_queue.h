#pragma once

#include "app/server/declaration.h"
#include "app/table/clerk.h"

namespace brevet {

/// The declarations that wait for the umpire or for dice, oldest first. Whatever refuses has changed nothing.
class DeclarationQueue {
public:
    /// That one was not played, for the side that made it.
    struct Setback {
        Message why;
        Action action;
        std::string phase;
    };
    enum class Unthrown { AsDeclared, RolledByBrevet };

    /// Gives it its id. One that repeats a waiting declaration, or answers the same due item for the same side, takes
    /// that one's place.
    Declaration& add(const Game& game, Declaration declaration);
    /// Refuses an id that has left the queue.
    Declaration& withId(const std::string& id);
    /// Plays it, or else leaves it in the queue to wait for a player's dice.
    Response accept(Game& game, const std::string& id, OwnDice ownDice, Unthrown unthrown = Unthrown::AsDeclared);
    /// As it is to stand on the umpire's form. It stays in the queue until that is played, and asks no phone for dice.
    TypedThrow takeOver(const Game& game, const std::string& id);
    void remove(std::string id);
    /// Removes it, and has its side told why.
    void turnDown(const Game& game, const std::string& id, Message why);
    /// Removes those that have been played, whoever played them, and turns down those that answer what is due no
    /// longer. It says which those were.
    Message follow(const Game& game);

    std::vector<Declaration> waiting;
    /// By side: how many it has made, so that its ids tell nothing of the others', and its last setback.
    std::map<std::string, int> counts;
    std::map<std::string, Setback> setbacks;
    /// The records that follow() has looked through.
    int recordsSeen = 0;
};

/// Plays a procedure, and has Brevet roll each throw that was not called, whoever's it is.
Response rollTheRest(Clerk& clerk, const Game& game, TypedThrow typed);

} // namespace brevet
