#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace brevet {

struct CsvRow {
    int line = 0;
    /// As written.
    std::string text;
    /// Trimmed, unless quoted.
    std::vector<std::string> cells;
};

/// The rows of a table. A separator of ' ' stands for two spaces or more. A quote that never closes is plain text.
std::vector<CsvRow> rowsOf(std::string_view text, char separator);
/// One line of CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe, which rowsOf() drops.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace brevet
