#pragma once

#include "app/muster/marks.h"

namespace brevet::muster {

/// What one line, or one piece of a run-on line, says.
struct Statement {
    enum class Form { Unread, Unit, Heading, Side, OfficerList };

    Form form = Form::Unread;
    /// Of the unit, command or side. A heading may name only its leader, and a unit may be nameless.
    std::string name;
    /// With his rank.
    std::string leader;
    bool ranked = false;
    std::optional<std::size_t> level;
    /// Of the unit, or of a heading's leader.
    Facts facts;
};

/// Amid prose, only what is beyond doubt is read as a unit or a heading.
Statement statementOf(const Passage& passage, const Book& book, const Lexicon& lexicon, bool amidProse);
/// Scanned pages often lose their line ends. If the line holds several units or leaders, these are the words at which
/// a new piece begins; otherwise there are none.
std::vector<std::size_t> runOnCuts(const Passage& line);

} // namespace brevet::muster
