#pragma once

#include "app/game/outlook.h"

#include <QWidget>

namespace brevet {

/// A small bar for each result, with its chance in figures.
class OddsChart : public QWidget {
    Q_OBJECT

public:
    explicit OddsChart(QWidget* parent = nullptr);

    void showBars(const Message& title, std::vector<OddsBar> bars);
    [[nodiscard]] const std::vector<OddsBar>& bars() const { return bars_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Message title_;
    std::vector<OddsBar> bars_;
};

/// "Attacker wins 66% · Tie 10% · …"
QString oddsSummary(const Message& title, const std::vector<OddsBar>& bars);

} // namespace brevet
