#pragma once

#include "app/game/game.h"

class QWidget;

namespace brevet {

/// Opens a game. If it cannot, it says why, leaves the file untouched and offers to play on from a copy of the newest
/// sound backup. Null if there is none or the user declines. The game's path() tells which file is in play.
std::unique_ptr<Game> openGameOrOfferBackup(const QString& path, QWidget* parent);

} // namespace brevet
