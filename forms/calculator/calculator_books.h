#pragma once

#include "app/library/library.h"

#include <QFuture>

namespace brevet {

/// What the calculator opens with.
struct CalculatorBooks {
    std::vector<ShelfEntry> ruleSets;
    /// The one used last, or else the first.
    QString chosenPath;
    /// Null if it does not load.
    BookPtr chosen;
};

/// Reads them on another thread, while the window is being built. It needs no application yet.
QFuture<CalculatorBooks> readCalculatorBooks();

} // namespace brevet
