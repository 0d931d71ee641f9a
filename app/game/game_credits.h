#pragma once

#include "app/store/credits.h"

namespace brevet {

class Game;

/// None where the game's file is gone.
Credits creditsOf(const Game& game);
/// Names are trimmed, and one that is too long is refused.
void giveCredits(const Game& game, Credits credits);
/// Takes "2026-10-31", or nothing for no date. Any other order is refused, since it could mean two days.
QDate datePlayedFrom(const QString& typed);

} // namespace brevet
