#pragma once

class QWidget;

namespace brevet {

class Game;

/// Asks for a file, and writes the game's rosters or its survivors to it as CSV.
void exportRosters(const Game& game, QWidget* parent);

} // namespace brevet
