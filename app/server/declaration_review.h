#pragma once

#include "app/game/outlook.h"
#include "app/server/declaration.h"
#include "app/table/sent_by_phone.h"

namespace brevet {

/// A declaration as the umpire is shown it, checked against the game as it is now.
struct DeclarationReview {
    std::string id;
    std::string side;
    std::uint32_t colour = 0;
    std::string line;
    bool accepted = false;
    std::optional<std::int64_t> due;
    /// "Fire: 6th Foot"
    Message brief;
    /// Whose it is, or whose dice it waits for.
    Message heading;
    Message readBack;
    /// Each throw that was called, and the one that is awaited.
    Message dice;
    std::vector<OddsBar> odds;
    Message oddsTitle;
    /// What he should know before he accepts, and why he cannot.
    Message caution;
    Message obstacle;
    /// It may be a mistake to play it at all, so the key does not accept it.
    bool isOvertaken = false;
    /// Only a procedure has a form.
    bool canBeMended = false;
};

DeclarationReview reviewOf(const Game& game, const Declaration& declaration, const OwnDice& atTheDesk);
SentByPhone sentByPhone(const std::vector<DeclarationReview>& reviews);

} // namespace brevet
