#pragma once

#include "app/game/game.h"
#include "app/table/awaited_throw.h"
#include "forms/desk/standing_views.h"

#include <QWidget>

class QLabel;

namespace brevet {

class PlayersBoard;

/// For a monitor that faces the table. It shows only what every side may know.
class PlayersWindow : public QWidget {
    Q_OBJECT

public:
    PlayersWindow(const Game& game, QWidget* parent);

    void showCard(const CardInView& card);
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void takeColours();
    void showThrow();
    void fitText();

    const Game& game_;
    std::optional<Overview> overview_;
    CardInView card_;
    QWidget* top_;
    QLabel* clock_;
    QLabel* phase_;
    PlayersBoard* board_;
    QWidget* foot_;
    std::optional<StandingViews> standings_;
};

} // namespace brevet
