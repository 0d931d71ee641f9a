#pragma once

#include "app/table/observation.h"

#include <QList>

class QLabel;
class QLayout;

namespace brevet {

class GaugeView;
class WrappingLabel;

/// Keeps the weather and the standings at the end of a layout: gauges where the scenario has them, and else lines.
class StandingViews {
public:
    explicit StandingViews(QLayout& layout);

    void show(const Overview& overview);

private:
    QLayout& layout_;
    QLabel* weather_;
    QList<GaugeView*> gauges_;
    QList<WrappingLabel*> lines_;
};

} // namespace brevet
