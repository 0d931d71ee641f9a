#pragma once

#include "rules/play/audience.h"
#include "rules/play/draft.h"

#include <QStringList>

namespace brevet {

/// "Turn 3 of 7 · 06:00 · Blue active", or the verdict once the game is over.
QString clockHeadline(const Draft& draft);
/// The visibility and the standing.
QStringList standingHeadlines(const Draft& draft, const Viewer& viewer);

} // namespace brevet
