#include "rules/core/csv.h"

#include "rules/core/spelling.h"

#include <algorithm>
#include <optional>

namespace brevet {
namespace {

bool needsGuard(std::string_view cell) {
    const auto first = cell.find_first_not_of(" '");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r\n").find(cell[first]) != std::string_view::npos;
}

class RowCutter {
public:
    RowCutter(std::string_view text, char separator) : text_(text), separator_(separator) {}

    std::vector<CsvRow> rows() {
        std::vector<CsvRow> found;
        for (int line = 1; at_ < text_.size(); ++at_) {
            const auto begin = at_;
            CsvRow row{line};
            do {
                auto cell = takeCell();
                row.cells.push_back(cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : std::move(cell));
            } while (takeSeparator());
            row.text = text_.substr(begin, at_ - begin);
            line += 1 + static_cast<int>(std::ranges::count(row.text, '\n'));
            found.push_back(std::move(row));
        }
        return found;
    }

private:
    [[nodiscard]] bool endsACell(std::size_t at) const {
        return at >= text_.size() || text_[at] == '\n' ||
               (text_[at] == separator_ && (separator_ != ' ' || text_.substr(at, 2) == "  "));
    }

    bool takeSeparator() {
        if (at_ >= text_.size() || text_[at_] == '\n') {
            return false;
        }
        ++at_;
        return true;
    }

    /// Where the quoted cell that starts here closes.
    [[nodiscard]] std::optional<std::size_t> closingQuote() const {
        auto quote = text_.find('"', at_ + 1);
        while (quote != std::string_view::npos && text_.substr(quote, 2) == "\"\"") {
            quote = text_.find('"', quote + 2);
        }
        const bool closes = quote != std::string_view::npos &&
                            (endsACell(quote + 1) || endsACell(text_.find_first_not_of(' ', quote + 1)));
        return closes ? std::optional(quote) : std::nullopt;
    }

    std::string takeCell() {
        at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
        const auto begin = at_;
        // A word processor curls the quotes round a cell.
        constexpr std::string_view opening = "“";
        constexpr std::string_view closing = "”";
        if (text_.substr(at_).starts_with(opening)) {
            const auto inner = text_.substr(at_ + opening.size(), longestCurlyCell);
            if (const auto end = inner.find(closing);
                end < inner.find('\n') && endsACell(at_ + opening.size() + end + closing.size())) {
                at_ += opening.size() + end + closing.size();
                return std::string(inner.substr(0, end));
            }
        }
        const auto quote = text_.substr(at_, 1) == "\"" ? closingQuote() : std::nullopt;
        for (at_ = quote.value_or(at_); !endsACell(at_);) {
            ++at_;
        }
        return quote ? replaced(std::string(text_.substr(begin + 1, *quote - begin - 1)), "\"\"", "\"")
                     : std::string(trimmed(text_.substr(begin, at_ - begin)));
    }

    static constexpr std::size_t longestCurlyCell = 500;

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
};

} // namespace

std::vector<CsvRow> rowsOf(std::string_view text, char separator) {
    return RowCutter(text, separator).rows();
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::vector<std::string> written;
    for (const auto& cell : cells) {
        const auto safe = needsGuard(cell) ? "'" + cell : cell;
        const bool quote =
            safe.find_first_of(",;\t\"\r\n") != std::string::npos || trimmed(safe) != safe || safe.starts_with("“");
        written.push_back(quote ? '"' + replaced(safe, "\"", "\"\"") + '"' : safe);
    }
    return join(written, ",") + "\r\n";
}

} // namespace brevet
