#include "forms/look/card.h"

#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPaintEvent>
#include <QPainter>

namespace brevet {

void Card::paintEvent(QPaintEvent* event) {
    constexpr int radius = gap::corner + 2;
    QPainter painter(this);
    // Most repaints are of something inside, and need not trace the outline.
    if (rect().adjusted(radius, 1, -radius, -1).contains(event->rect())) {
        return painter.fillRect(event->rect(), colours().card);
    }
    paintBox(painter, rect(), colours().card, colours().hairline, radius);
}

} // namespace brevet
