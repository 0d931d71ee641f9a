#pragma once

#include "app/muster/roster.h"
#include "app/text/speech.h"

#include <QJsonObject>

namespace brevet {

/// The JSON of `import`, which scripts rely on.
QJsonObject importJson(const Book& book, const Roster& roster, const Speech& speech);
/// The tree, then what was not read and what was assumed.
QString importText(const Book& book, const Roster& roster, const Speech& speech);
/// "54 units, 17 leaders and 18 commands."
Message rosterTally(const Roster& roster);
/// What was assumed and what was not read, each a line that starts with its place.
std::vector<RosterWarning> rosterNotes(const Roster& roster);

} // namespace brevet
