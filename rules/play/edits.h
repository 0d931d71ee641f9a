#pragma once

#include "rules/play/journal.h"

namespace brevet {

// The umpire's own changes to the rosters. Each rewrites its action to name subjects by id.

/// A unit's field that is set on a command is set on each of its units, and its presence on all its members.
void setFields(act::Set& action, Draft& draft, Journal& journal);
void addSubject(act::Add& action, Draft& draft, Journal& journal);
/// The new unit is a copy of the old one, and takes from it the strength that it is given.
void splitUnit(act::Split& action, Draft& draft, Journal& journal);

} // namespace brevet
