#include "forms/look/marks.h"

#include <QPainter>

namespace brevet {
namespace {

void paintWord(QPainter& painter, const QRect& area, const QString& text, const QColor& ink, const QFont& font) {
    painter.save();
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.restore();
}

/// The points are in a square of side 2 about the origin.
void paintStroke(QPainter& painter, const QRectF& area, const QPolygonF& points, const QColor& ink) {
    const double half = std::min(area.width(), area.height()) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, std::max(1.5, half / 4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform(half, 0, 0, half, area.center().x(), area.center().y()).map(points));
    painter.restore();
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, const QColor& ground, const QColor& edge, double radius,
              double edgeWidth) {
    const double inset = edge.isValid() ? edgeWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(ground);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

QSize badgeSize(const QString& text, const QFont& font) {
    const QFontMetrics metrics(font);
    return {metrics.horizontalAdvance(text) + (metrics.height() * 4 / 5), metrics.height() + 2};
}

void paintBadge(QPainter& painter, const QRect& area, const QString& text, const Tint& tint, const QFont& font) {
    paintBox(painter, area, tint.ground, {}, area.height() / 4.0);
    paintWord(painter, area, text, tint.ink, font);
}

QSize dieSize(const QString& face, const QFont& font) {
    const QFontMetrics metrics(font);
    const int side = metrics.height() * 5 / 4;
    return {std::max(side, metrics.horizontalAdvance(face) + (side / 2)), side};
}

void paintDie(QPainter& painter, const QRect& area, const QString& face, const QFont& font) {
    paintBox(painter, area, colours().card, colours().ink, area.height() / 5.0, std::max(1.2, area.height() / 18.0));
    paintWord(painter, area, face, colours().ink, font);
}

void paintTick(QPainter& painter, const QRectF& area, const QColor& ink) {
    paintStroke(painter, area, QPolygonF({{-0.5, 0.05}, {-0.15, 0.4}, {0.5, -0.35}}), ink);
}

void paintChevron(QPainter& painter, const QRectF& area, Qt::ArrowType way, const QColor& ink) {
    const double sense = way == Qt::DownArrow || way == Qt::RightArrow ? 1 : -1;
    const bool isLevel = way == Qt::LeftArrow || way == Qt::RightArrow;
    const auto turn = isLevel ? QTransform(0, 1, sense, 0, 0, 0) : QTransform(1, 0, 0, sense, 0, 0);
    paintStroke(painter, area, turn.map(QPolygonF({{-0.6, -0.3}, {0, 0.3}, {0.6, -0.3}})), ink);
}

} // namespace brevet
