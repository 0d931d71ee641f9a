#include "forms/game/headlines.h"

#include "forms/common/desk_speech.h"

namespace brevet {

QString clockHeadline(const Overview& overview) {
    auto turn =
        overview.lastTurn ? phrase("Turn {turn} of {last}").with("last", *overview.lastTurn) : phrase("Turn {turn}");
    QStringList parts{overview.turn > 0 ? textOf(std::move(turn).with("turn", overview.turn)) : QString(),
                      qt(overview.time), textOf(overview.phaseName), textOf(overview.verdict)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QStringList standingHeadlines(const Overview& overview) {
    QStringList lines;
    if (overview.visibility) {
        lines << textOf(overview.visibility->isNumber() ? overview.visibilityLine() : phrase("Clear weather"));
    }
    for (const auto& line : overview.standingLines()) {
        lines << textOf(line);
    }
    return lines;
}

} // namespace brevet
