#pragma once

#include "app/game/game.h"
#include "forms/desk/standing_views.h"

#include <QWidget>

namespace Ui {
class TopBar;
}

namespace brevet {

class FlowLayout;
class PhaseStrip;

/// The clock, the phases, the weather and the standing, with the buttons that move the game on or back.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(QWidget* parent = nullptr);
    ~TopBar() override;

    void follow(const Game& game, const GameChange& change);
    /// It fixes its own height. Left to the page's layout, it would be squeezed along with the desk.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

Q_SIGNALS:
    void undoWanted();
    void redoWanted();
    void nextWanted(bool wholeTurn);

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void takeColours();
    /// Short of room, the phases and the standing go below the clock and the buttons.
    void placeTheMiddle();
    void showOnwardButtons(const Draft& draft, const Overview& overview);
    void showPhases(const Draft& draft, const Overview& overview);

    std::unique_ptr<Ui::TopBar> ui_;
    FlowLayout* middle_;
    PhaseStrip* phases_;
    std::optional<StandingViews> standings_;
};

} // namespace brevet
