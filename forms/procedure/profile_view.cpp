#include "forms/procedure/profile_view.h"

#include <QPainter>

namespace brevet {

ProfileView::ProfileView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Side view"));
}

void ProfileView::showMeasures(std::map<std::string, double> measures) {
    measures_ = std::move(measures);
    update();
}

QSize ProfileView::sizeHint() const {
    return {200, fontMetrics().height() * 9};
}

QPointF ProfileView::at(double distance, double height) const {
    const double line = fontMetrics().height();
    const double margin = line * 3.5;
    const double highest = std::max({measure("observer"), measure("target"), measure("top"), 2.0});
    const double floor = this->height() - line * 1.3;
    return {margin + (width() - 2 * margin) * distance / measure("range"),
            floor - (floor - line * 1.8) * height / highest};
}

void ProfileView::paintObstacle(QPainter& painter) const {
    // Dead ground lies on the side of whichever is lower.
    const double range = measure("range");
    const bool looksDown = measure("observer") >= measure("target") || !measures_.contains("shadow");
    const double edge = std::clamp(looksDown ? range - measure("beyond") : measure("beyond"), 0.0, range);
    const double away = looksDown ? 1 : -1;
    const double thickness = -away * fontMetrics().height() * 1.6;
    const auto top = at(edge, measure("top"));
    const auto ground = at(edge, std::min(measure("ground"), measure("top")));
    const auto foot = at(edge, 0);
    if (measure("shadow") > 0) {
        const bool seesOver = std::max(measure("observer"), measure("target")) > measure("top");
        const auto end = at(edge + away * (seesOver ? measure("shadow") : range * 2), 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QBrush(palette().color(QPalette::PlaceholderText), Qt::BDiagPattern));
        painter.drawPolygon(
            QPolygonF({top,
                       seesOver ? QPointF(end.x(), at(0, std::min(measure("observer"), measure("target"))).y())
                                : QPointF(end.x(), top.y()),
                       end, foot}));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        const QRectF caption(looksDown ? foot.x() : 0, foot.y(), looksDown ? width() : foot.x(),
                             fontMetrics().height());
        painter.drawText(caption, looksDown ? Qt::AlignLeft : Qt::AlignRight, tr("dead ground"));
    }
    painter.fillRect(QRectF(ground, foot + QPointF(thickness, 0)).normalized(), palette().mid());
    painter.fillRect(QRectF(top, ground + QPointF(thickness, 0)).normalized(), palette().placeholderText());
}

void ProfileView::paintUnit(QPainter& painter, double distance, double height, const QString& name) const {
    const double line = fontMetrics().height();
    const auto head = at(distance, height);
    painter.fillRect(QRectF(head - QPointF(line / 2, 0), at(distance, 0) + QPointF(line / 2, 0)), palette().mid());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawEllipse(head, line / 3, line / 3);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRectF(head - QPointF(line * 4, line * 1.5), QSizeF(line * 8, line)), Qt::AlignCenter, name);
}

void ProfileView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const double range = measure("range");
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (range <= 0) {
        return painter.drawText(rect(), Qt::AlignCenter, tr("Enter the range to see the side view."));
    }
    painter.drawLine(QPointF(0, at(0, 0).y()), QPointF(width(), at(0, 0).y()));
    if (measure("top") > 0) {
        paintObstacle(painter);
    }
    if (measures_.contains("limit") && measure("limit") < range) {
        const auto foot = at(measure("limit"), 0);
        painter.setPen(QPen(palette().color(QPalette::BrightText), 1, Qt::DotLine));
        painter.drawLine(foot, QPointF(foot.x(), 0));
        painter.drawText(QRectF(0, 0, foot.x() - 4, fontMetrics().height()), Qt::AlignRight, tr("limit of sight"));
    }
    painter.setPen(QPen(palette().color(QPalette::Highlight), 1.5, Qt::DashLine));
    painter.drawLine(at(0, measure("observer")), at(range, measure("target")));
    paintUnit(painter, 0, measure("observer"), tr("Observer"));
    paintUnit(painter, range, measure("target"), tr("Target"));
}

} // namespace brevet
