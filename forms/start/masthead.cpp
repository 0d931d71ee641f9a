#include "forms/start/masthead.h"

#include "forms/look/look.h"

#include <QPainter>

namespace brevet {

Masthead::Masthead(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName("Brevet");
}

QSize Masthead::sizeHint() const {
    return {0, QFontMetrics(textFont(textSize::title, true)).height() + (2 * gap::inset)};
}

void Masthead::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto& bar = colours().topBar;
    painter.fillRect(rect(), bar.ground);
    painter.setFont(textFont(textSize::title, true));
    painter.setPen(bar.ink);
    const int baseline = gap::inset + painter.fontMetrics().ascent();
    painter.drawText(gap::wide, baseline, accessibleName());
    const int mottoLeft = gap::wide + painter.fontMetrics().horizontalAdvance(accessibleName()) + gap::inset;
    painter.setFont(textFont());
    painter.setPen(blend(bar.ink, bar.ground, 0.3));
    painter.drawText(mottoLeft, baseline, tr("A referee’s assistant for miniature wargames"));
}

} // namespace brevet
