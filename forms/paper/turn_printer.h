#pragma once

#include "app/work/background.h"

#include <QObject>

namespace brevet {

class Game;

/// Prints each turn's log as the turn ends, in the background, while the print dialog's option for that is on.
class TurnPrinter : public QObject {
    Q_OBJECT

public:
    explicit TurnPrinter(Game& game, QObject* parent = nullptr);

Q_SIGNALS:
    void printed(int turn);
    void failed(const QString& why);

private:
    void print(const QString& gamePath, int turn);

    /// The first turn that has not ended.
    int openTurn_;
    Worker worker_;
};

} // namespace brevet
