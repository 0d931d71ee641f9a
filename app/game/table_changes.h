#pragma once

#include "app/game/counterparts.h"
#include "rules/play/entry.h"

namespace brevet {

/// Whether such a subject is a thing on the table.
bool hasAModel(Kind kind);
bool standsInView(const Draft& draft, SubjectRef subject);
/// So many figures, stands or guns, as the roster words them.
Message amountOf(const Field& field, Number count, SubjectRef subject, const Draft& now);

/// What to do to the figures and markers on a table that shows `was`, so that it shows `now`, and what is newly owed.
/// It is for the umpire to read out: what a side may not know comes last, in sentences that say so.
std::vector<Message> tableChanges(const Draft& was, const Draft& now, const Counterparts& counterparts);
/// The same as the reminders of an entry, for a game that is taken from one state straight to another.
std::vector<Line> tableReminders(const Book& book, const State& was, const State& now);

} // namespace brevet
