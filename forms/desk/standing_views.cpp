#include "forms/desk/standing_views.h"

#include "forms/common/widgets.h"
#include "forms/desk/gauge_view.h"
#include "forms/look/wrapping_label.h"
#include "rules/core/quantities.h"

#include <QLabel>
#include <QLayout>

namespace brevet {
namespace {

/// The next of a pool of widgets, which grows as needed.
template <typename Widget>
Widget* nextOf(QList<Widget*>& pool, qsizetype& used, QLayout& layout) {
    if (used == pool.size()) {
        layout.addWidget(pool.emplace_back(new Widget));
    }
    pool[used]->show();
    return pool[used++];
}

void hideFrom(const auto& pool, qsizetype used) {
    for (auto* spare : pool.sliced(used)) {
        spare->hide();
    }
}

} // namespace

StandingViews::StandingViews(QLayout& layout) : layout_(layout), weather_(plainLabel({})) {
    weather_->setObjectName("weather");
    layout.addWidget(weather_);
}

void StandingViews::show(const Overview& overview) {
    const auto limit = overview.visibility.value_or(Value()).ifNumber();
    weather_->setVisible(overview.visibility.has_value());
    weather_->setText(limit ? textOf(overview.weather) + ' ' +
                                  textOf(phrase("{distance}").with("distance", inches(*limit)))
                            : textOf(phrase("Clear weather")));
    qsizetype gauges = 0;
    qsizetype lines = 0;
    for (const auto& standing : overview.standings) {
        for (auto reading : standing.gauges) {
            if (standing.isInDoubt) {
                reading.remark = phrase("{standing} (as far as is known)").with("standing", reading.remark);
            }
            auto* gauge = nextOf(gauges_, gauges, layout_);
            gauge->showReading(reading, QColor(overview.colourOf(reading.side)));
            gauge->setToolTip(plainToolTip(textOf(standing.line)));
        }
        if (standing.gauges.empty()) {
            auto* line = nextOf(lines_, lines, layout_);
            line->setText(textOf(standing.line));
        }
    }
    hideFrom(gauges_, gauges);
    hideFrom(lines_, lines);
}

} // namespace brevet
