#pragma once

#include "forms/look/colours.h"

#include <QRect>

class QFont;
class QPainter;

namespace brevet {

// The small shapes that rosters, forms, the feed and the players' window share.

/// A filled box with round corners, and an edge if that colour is valid.
void paintBox(QPainter& painter, const QRectF& area, const QColor& ground, const QColor& edge, double radius,
              double edgeWidth = 1);

/// A word on a tint: "Shaken", "Secret", or a unit's label number.
QSize badgeSize(const QString& text, const QFont& font);
void paintBadge(QPainter& painter, const QRect& area, const QString& text, const Tint& tint, const QFont& font);

/// One die, showing its face as a number. It is wider than high where the face needs it.
QSize dieSize(const QString& face, const QFont& font);
void paintDie(QPainter& painter, const QRect& area, const QString& face, const QFont& font);

/// A tick, or an arrowhead without a shaft, in the middle of the area.
void paintTick(QPainter& painter, const QRectF& area, const QColor& ink);
void paintChevron(QPainter& painter, const QRectF& area, Qt::ArrowType way, const QColor& ink);

} // namespace brevet
