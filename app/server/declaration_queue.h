#pragma once

#include "app/server/declaration.h"
#include "app/table/clerk.h"

namespace brevet {

/// The declarations that wait for the umpire or for dice, oldest first. Whatever refuses has changed nothing.
class DeclarationQueue {
public:
    /// What became of one, for the side that made it.
    struct Fate {
        enum class Kind { Done, Declined, TakenOver, Lapsed };

        Kind kind = Kind::Done;
        std::string id;
        Action action;
    };
    enum class Unthrown { AsDeclared, RolledByBrevet };

    /// Gives it its id. One that repeats a waiting declaration, or answers the same due item for the same side, takes
    /// that one's place.
    Declaration& add(const Game& game, Declaration declaration);
    /// Refuses an id that has left the queue.
    Declaration& withId(const std::string& id);
    /// Plays it, or else leaves it in the queue to wait for a player's dice.
    Response accept(Game& game, const std::string& id, OwnDice ownDice, Unthrown unthrown = Unthrown::AsDeclared);
    /// Takes it out, as it is to stand on the umpire's form.
    TypedThrow takeOver(const Game& game, const std::string& id);
    /// Without a fate, its side is told nothing.
    void remove(const std::string& id, std::optional<Fate::Kind> fate);
    /// Takes out those that answer what is due no longer, and says which.
    Message dropLapsed(const Game& game);

    std::vector<Declaration> waiting;
    /// By side: how many it has made, so that its ids tell nothing of the others', and the fate of its last.
    std::map<std::string, int> counts;
    std::map<std::string, Fate> fates;
};

/// Plays a procedure, and has Brevet roll each throw that was not called, whoever's it is.
Response rollTheRest(Clerk& clerk, const Game& game, TypedThrow typed);

} // namespace brevet
