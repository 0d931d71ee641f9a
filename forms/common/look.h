#pragma once

#include <QColor>

class QLabel;
class QWidget;

namespace brevet {

enum class Theme { Light, Dark };

/// Sets the style, palette and text size of the whole program, and keeps the wheel from changing unfocused fields.
void applyLook(Theme theme, int textPercent);
/// Keeps a widget's text this much larger than the program's, also when that changes.
void emphasise(QWidget* widget, double scale = 1, bool bold = true);
/// Shows a label in the palette's quieter colour.
void quieten(QLabel* label);

} // namespace brevet
