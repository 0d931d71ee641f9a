#pragma once

#include "app/game/game.h"

#include <QWidget>

namespace Ui {
class PlayersWindow;
}

namespace brevet {

/// For a monitor that faces the table. It shows only what every side may know.
class PlayersWindow : public QWidget {
    Q_OBJECT

public:
    PlayersWindow(const Game& game, QWidget* parent);
    ~PlayersWindow() override;

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitText();

    std::unique_ptr<Ui::PlayersWindow> ui_;
    const Game& game_;
};

} // namespace brevet
