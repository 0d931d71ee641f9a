#pragma once

#include "app/game/outlook.h"

#include <QWidget>

namespace brevet {

/// The odds as one bar. The results are named within it or, where that would falsify its proportions, above it.
class OddsChart : public QWidget {
    Q_OBJECT

public:
    explicit OddsChart(QWidget* parent = nullptr);

    void showBars(const Message& title, std::vector<OddsBar> bars);
    /// The bar is in the first colour. With a second, its last result is that side's.
    void setSides(const QList<QColor>& sides);
    [[nodiscard]] const std::vector<OddsBar>& bars() const { return bars_; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Part {
        QString words;
        double chance = 0;
        /// From 0 for the first of all results to 1 for the last.
        double place = 0;
    };

    [[nodiscard]] QColor colourOf(const Part& part) const;
    [[nodiscard]] int titleWidth() const;
    /// The width of each part with its words inside, or nothing if they do not fit fairly.
    [[nodiscard]] QList<double> widthsWithin(int width) const;
    /// Otherwise, where each stands above the bar, with its swatch.
    [[nodiscard]] QList<QRect> keyPlaces(int width) const;

    QString title_;
    std::vector<OddsBar> bars_;
    QList<Part> parts_;
    QList<QColor> sides_;
};

/// "Attacker wins 66% · Tie 10% · …"
QString oddsSummary(const Message& title, const std::vector<OddsBar>& bars);
/// A tool tip with the chances as fractions.
QString exactOddsTip(const std::vector<OddsBar>& bars);

} // namespace brevet
