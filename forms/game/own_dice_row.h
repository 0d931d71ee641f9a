#pragma once

#include "app/game/game.h"

#include <QWidget>

namespace brevet {

class Chip;

/// A tick for each side that throws its own dice, and one for the umpire. A club keeps its habit, so they are
/// remembered from game to game.
class OwnDiceRow : public QWidget {
    Q_OBJECT

public:
    explicit OwnDiceRow(QWidget* parent = nullptr);

    void showGame(const Game& game);
    [[nodiscard]] OwnDice ownDice() const;
    [[nodiscard]] bool allPlayersThrow() const;
    /// Ticks every side, or clears all if they are ticked already.
    void toggleAll();

Q_SIGNALS:
    void changed();

private:
    void remember();

    /// By the id of the side.
    std::map<std::string, Chip*> ticks_;
};

} // namespace brevet
