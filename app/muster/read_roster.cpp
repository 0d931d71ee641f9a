#include "app/muster/read_roster.h"

#include "app/muster/read_lines.h"
#include "app/muster/read_table.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

void checkRosterLines(std::string_view text) {
    // A spreadsheet may export 65,536 empty rows.
    constexpr std::int64_t mostLines = 70000;
    std::int64_t line = 1;
    std::size_t length = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        length = letter == '\n' ? 0 : length + 1;
        if (line > mostLines) {
            throw Refusal(phrase("A roster can have at most {most} lines.").with("most", mostLines));
        }
        if (length > limits::textBytes) {
            throw Refusal(phrase("Line {line} is too long.").with("line", line));
        }
    }
}

} // namespace

Roster readRoster(const Book& book, std::string_view text) {
    if (text.size() > limits::rosterBytes) {
        throw Refusal(phrase("A roster can have at most 1 MB of text."));
    }
    checkIsText(text);
    checkRosterLines(text);
    const muster::Lexicon lexicon(book);
    muster::Roll roll(book, lexicon);
    if (!muster::readTable(text, roll)) {
        muster::readLines(text, roll);
    }
    return roll.close();
}

} // namespace brevet
