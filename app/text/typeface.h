#pragma once

#include <QFont>

namespace brevet {

/// The one typeface of the window and of paper. It is compiled in, so that text is measured alike on every machine.
QFont typeface();

} // namespace brevet
