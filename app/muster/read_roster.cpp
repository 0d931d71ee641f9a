#include "app/muster/read_roster.h"

#include "app/muster/roll.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {

Roster readRoster(const Book& book, std::string_view text) {
    if (text.size() > limits::rosterBytes) {
        throw Refusal(phrase("A roster can have at most 1 MB of text."));
    }
    checkIsText(text);
    // A spreadsheet may export 65,536 empty rows.
    constexpr std::int64_t mostLines = 70000;
    if (std::ranges::count(text, '\n') >= mostLines) {
        throw Refusal(phrase("A roster can have at most {most} lines.").with("most", mostLines));
    }
    const auto lines = split(text, '\n');
    const auto tooLong = std::ranges::find_if(lines, [](const auto& line) { return line.size() > limits::textBytes; });
    if (tooLong != lines.end()) {
        throw Refusal(phrase("Line {line} is too long.").with("line", tooLong - lines.begin() + 1));
    }
    const muster::Lexicon lexicon(book);
    muster::Roll roll(book, lexicon);
    if (!muster::readTable(text, roll)) {
        muster::readLines(text, roll);
    }
    return roll.close();
}

} // namespace brevet
