#pragma once

#include "app/game/game.h"

namespace brevet {

/// Whether the game has set-up options and is still in set-up.
bool canChangeOptions(const Game& game);
/// Refuses, with the cause, where that is not so.
void checkOptionsCanChange(const Game& game);
/// Plays set-up again under these options, each entry with its own dice, as one step of undo. An entry that no longer
/// applies is dropped, with a warning. Returns the record that tells what has changed.
Record changeOptions(Game& game, const Inputs& options);

} // namespace brevet
