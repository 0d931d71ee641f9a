#pragma once

#include "app/game/dice_tally.h"
#include "app/work/background.h"

#include <QWidget>

namespace Ui {
class DicePanel;
}

namespace brevet {

class OwnDiceRow;

/// The dice tray, which never draws on a game's own dice, who throws their own, and the tally of each side's throws.
class DicePanel : public QWidget {
    Q_OBJECT

public:
    explicit DicePanel(QWidget* parent = nullptr);
    ~DicePanel() override;

    /// The tally is counted only while it is in view.
    void showGame(const Game& game);
    void roll(const QString& expression, const Called& called = {});
    [[nodiscard]] OwnDiceRow* ownDice() const;

Q_SIGNALS:
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void weigh();
    void showTally();

    std::unique_ptr<Ui::DicePanel> ui_;
    Worker worker_;
    const Game* game_ = nullptr;
    DiceTally tally_;
};

} // namespace brevet
