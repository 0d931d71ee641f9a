#pragma once

#include "app/game/game.h"
#include "forms/look/card.h"

class QLabel;

namespace brevet {

/// What a turn or phase opens with. What has changed shows until play begins, and who needs something until it is done.
class PhaseOpening : public Card {
    Q_OBJECT

public:
    explicit PhaseOpening(QWidget* parent = nullptr);

    void follow(const Game& game, const GameChange& change);

Q_SIGNALS:
    void formWanted(const brevet::Action& action);

private:
    QLabel* news_;
    QWidget* needs_;
    bool isOpen_ = true;
    bool isFresh_ = true;
};

} // namespace brevet
