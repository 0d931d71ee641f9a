#pragma once

#include "forms/look/colours.h"

#include <QFont>

class QLabel;
class QWidget;

namespace brevet {

/// Sizes of text, against the program's.
namespace textSize {
constexpr double badge = 0.8;
constexpr double small = 0.88;
constexpr double heading = 1.15;
constexpr double headline = 1.4;
constexpr double title = 1.7;
} // namespace textSize

/// Spacings in pixels.
namespace gap {
constexpr int tight = 4;
constexpr int usual = 8;
/// From a card's edge to what it holds.
constexpr int inset = 12;
constexpr int wide = 20;
/// The radius of corners.
constexpr int corner = 6;
} // namespace gap

/// Sets the style, typeface, colours and text size of the whole program, and keeps the wheel from changing unfocused
/// fields.
void applyLook(Theme theme, int textPercent);
/// For painting. A widget's own text takes emphasise().
QFont textFont(double scale = 1, bool bold = false);
/// A length that grows with the text.
int scaled(int pixels);
/// Keeps a widget's text this much larger than the program's, also when that changes.
void emphasise(QWidget* widget, double scale = 1, bool bold = true);
/// Shows a label in the palette's quieter colour.
void quieten(QLabel* label);

} // namespace brevet
