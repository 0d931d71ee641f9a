#pragma once

#include "app/report/printout.h"
#include "app/table/fortunes.h"

namespace brevet::paper {

// Each fills a handout, in its speech. None is given the game, so none can print more than its reader may know.
void addLog(Handout& handout, const Viewer& viewer, const std::vector<LoggedEntry>& items,
            const std::map<int, Losses>& losses, bool full);
void addStatus(Handout& handout, const Observation& observation);
void addLabels(Handout& handout, const Observation& observation);

// For the umpire only.
void addTimeline(Handout& handout, const Draft& draft);
/// What the clock may bring up, from the present turn to the last.
Table timelineTable(const Draft& draft, const Speech& speech);

// What they share.

/// An empty handout under the scenario's name, which says what it is and whose copy.
Handout handoutFor(const Game& game, const PrintRequest& request);
/// The entries of one turn.
Table logTable(std::span<const LoggedEntry> items, bool full, const Speech& speech);
/// By side, with totals, or else a line that says that there were none.
Block lossesBlock(const Losses& losses, const Message& caption, const Viewer& viewer, const Speech& speech);
/// The key to the marks of withBasis().
Message basisFootnote();

} // namespace brevet::paper
