#pragma once

#include "app/game/game.h"
#include "app/table/telling.h"

namespace brevet {

/// An undo, a redo, a correction or a strike, as the umpire is told of it. The exchanges show only what it left.
struct Amendment {
    Telling told;
    /// The number under which a corrected entry now stands, or 0.
    int mendedEntry = 0;
};

/// Nothing if the game's latest step was an ordinary action.
std::optional<Amendment> latestAmendment(const Game& game);
/// For a side or the onlookers: the last thing that they may know of, if that is an undo or a redo.
std::optional<Amendment> latestReversal(const Game& game, const Viewer& viewer);

} // namespace brevet
