#pragma once

#include <QSize>

class QWidget;

namespace brevet {

/// The largest contents that leave room for a window's frame on a screen of this size.
QSize roomForContents(QSize screen);
/// Gives a window this size, grown with the text, or as much of it as its screen has room for.
void sizeToScreen(QWidget& window, QSize wanted);

} // namespace brevet
