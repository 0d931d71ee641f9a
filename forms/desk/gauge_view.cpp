#include "forms/desk/gauge_view.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

namespace brevet {

void GaugeView::showReading(const SeenStanding::Reading& reading, const QColor& colour) {
    const auto before = text();
    const bool looksAlike = reading == reading_ && colour == colour_;
    reading_ = reading;
    colour_ = colour;
    label_ = textOf(reading.label);
    figures_ = reading.most == 1
                   ? QString()
                   : textOf(phrase("{left} of {all}").with("left", reading.value).with("all", reading.most));
    remark_ = textOf(reading.remark);
    if (!looksAlike || text() != before) {
        setAccessibleName(text());
        updateGeometry();
        update();
    }
}

QString GaugeView::text() const {
    return QStringList{label_, figures_, remark_}.join(' ').simplified();
}

int GaugeView::boxes() const {
    constexpr int mostBoxes = 8;
    const bool isCounted = reading_.most == reading_.most.floor() && reading_.value == reading_.value.floor();
    return isCounted && reading_.most <= mostBoxes ? static_cast<int>(reading_.most.floor()) : 0;
}

QSize GaugeView::meterSize() const {
    const int side = fontMetrics().ascent();
    return {boxes() > 0 ? boxes() * side * 5 / 4 : side * 5, side};
}

QFont GaugeView::figuresFont() const {
    auto bold = font();
    bold.setWeight(QFont::DemiBold);
    return bold;
}

QSize GaugeView::sizeHint() const {
    const auto metrics = fontMetrics();
    return {metrics.horizontalAdvance(label_) + meterSize().width() +
                QFontMetrics(figuresFont()).horizontalAdvance(figures_) + metrics.horizontalAdvance(remark_) +
                (3 * metrics.ascent() / 2) + 2,
            metrics.height() + gap::tight};
}

void GaugeView::paintMeter(QPainter& painter, const QRectF& area) const {
    const auto ink = palette().windowText().color();
    const bool isOnDark = ink.lightnessF() > 0.5F;
    const auto fill = isOnDark ? blend(colour_, Qt::white, 0.45) : colour_;
    const auto edge = palette().placeholderText().color();
    const auto shareOf = [&](const Number& part) {
        return std::clamp(part.toDouble() / reading_.most.toDouble(), 0.0, 1.0);
    };
    const double radius = area.height() / 6;
    for (int box = 0; box < boxes(); ++box) {
        const double step = area.width() / boxes();
        paintBox(painter, QRectF(area.left() + (box * step), area.top(), area.height(), area.height()),
                 reading_.value > box ? fill : QColor(Qt::transparent), reading_.value > box ? fill : edge, radius);
    }
    if (boxes() == 0) {
        paintBox(painter, QRectF(area.topLeft(), QSizeF(area.width() * shareOf(reading_.value), area.height())), fill,
                 {}, radius);
        paintBox(painter, area, Qt::transparent, edge, radius);
    }
    if (reading_.mark) {
        const double between = boxes() > 0 ? ((area.width() / boxes()) - area.height()) / 2 : 0;
        const double thickness = std::max(1.5, area.height() / 9);
        painter.fillRect(QRectF(area.left() + (area.width() * shareOf(*reading_.mark)) - between - (thickness / 2),
                                area.top() - 3, thickness, area.height() + 6),
                         colours().onward.ground);
    }
}

void GaugeView::paintEvent(QPaintEvent* /*event*/) {
    if (reading_.most <= 0) {
        return;
    }
    QPainter painter(this);
    const int space = fontMetrics().ascent() / 2;
    int left = 0;
    const auto write = [&](const QString& words, const QFont& font, QPalette::ColorRole role) {
        painter.setFont(font);
        painter.setPen(palette().color(role));
        painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, words);
        left += words.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(words) + space;
    };
    write(label_, font(), QPalette::PlaceholderText);
    const auto meter = meterSize();
    paintMeter(painter, QRect(QPoint(left, (height() - meter.height()) / 2), meter));
    left += meter.width() + space;
    write(figures_, figuresFont(), QPalette::WindowText);
    write(remark_, font(), figures_.isEmpty() ? QPalette::WindowText : QPalette::PlaceholderText);
}

} // namespace brevet
