#pragma once

#include <QImage>

namespace brevet::tests {

/// The picture in 256 colours of its own, which makes a far smaller PNG. Plain areas keep their exact colours.
QImage inFewColours(const QImage& picture);

} // namespace brevet::tests
