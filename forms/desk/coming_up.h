#pragma once

#include "app/game/game.h"
#include "app/table/agenda.h"
#include "app/work/background.h"
#include "forms/look/card.h"

class QLabel;

namespace brevet {

/// The next few things that the clock will bring. The timeline sheet has them all.
class ComingUp : public Card {
    Q_OBJECT

public:
    explicit ComingUp(QWidget* parent = nullptr);

    void follow(const Game& game, const GameChange& change);

private:
    void showLines(const std::vector<Forthcoming>& ahead);

    struct Line {
        QLabel* time;
        QLabel* what;
    };

    std::vector<Line> lines_;
    Worker worker_;
};

} // namespace brevet
