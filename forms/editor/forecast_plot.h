#pragma once

#include <QWidget>

namespace brevet {

/// A bar for each turn, as high as the chance that one event has happened by then.
class ForecastPlot : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString time;
        double chance = 0;
    };

    using QWidget::QWidget;

    void plot(std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> bars_;
};

} // namespace brevet
