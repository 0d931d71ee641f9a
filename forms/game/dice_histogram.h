#pragma once

#include "app/game/outlook.h"

#include <QWidget>

namespace brevet {

/// A small column for each total of the dice in the tray, with its chance in figures where there is room.
class DiceHistogram : public QWidget {
    Q_OBJECT

public:
    explicit DiceHistogram(QWidget* parent = nullptr);

    void showBars(std::vector<OddsBar> bars);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<OddsBar> bars_;
};

} // namespace brevet
