#pragma once

#include "app/table/observation.h"

#include <QStringList>

namespace brevet {

/// "Turn 3 of 7 · 06:00 · Blue active", or the verdict once the game is over.
QString clockHeadline(const Overview& overview);
/// The visibility and the standing.
QStringList standingHeadlines(const Overview& overview);

} // namespace brevet
