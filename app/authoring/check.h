#pragma once

#include "rules/book/book.h"

#include <QString>

namespace brevet {

/// A problem as an author reads it.
struct Finding {
    QString file;
    /// 0 where it concerns the file as a whole.
    int line = 0;
    QString cause;
    QString suggestion;
};

struct Checked {
    /// Null where the files do not load.
    BookPtr book;
    std::vector<Finding> findings;
};

/// Every problem at once, of a scenario's own files with the rule set that they name, or of a whole book. It reads on
/// past slips in the TOML, and runs a sound scenario's clock once to find formulas that fail only in play.
Checked checkFiles(BookTexts files);

} // namespace brevet
