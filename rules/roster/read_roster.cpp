#include "rules/roster/read_roster.h"

#include "rules/core/encoding.h"
#include "rules/roster/read_lines.h"
#include "rules/roster/read_table.h"

namespace brevet {

Roster readRoster(const Book& book, std::string_view bytes) {
    if (bytes.size() > limits::rosterBytes) {
        throw Refusal(phrase("A roster can have at most 1 MB of text."));
    }
    const auto text = decodeText(bytes);
    const auto lexicon = muster::lexiconOf(book);
    muster::Roll roll(book, lexicon);
    if (!muster::readTable(text, roll)) {
        muster::readLines(text, roll);
    }
    return roll.close();
}

} // namespace brevet
