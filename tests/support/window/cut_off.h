#pragma once

#include <QStringList>

class QWidget;

namespace brevet::tests {

/// A line for each thing in this window that cannot be read or reached: text that is elided, clipped or run into other
/// text, a control outside what holds it, and a list that scrolls sideways. Lists may scroll down, and are read to the
/// end.
QStringList cutOffIn(QWidget& window);

} // namespace brevet::tests
