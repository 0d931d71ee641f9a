#include "forms/game/headlines.h"

#include "app/text/speech.h"
#include "rules/core/quantities.h"
#include "rules/play/status.h"

namespace brevet {

QString clockHeadline(const Draft& draft) {
    QStringList parts;
    if (draft.clock.turn > 0) {
        const auto last = lastTurnOf(draft);
        parts << textOf((last ? phrase("Turn {turn} of {last}").with("last", *last) : phrase("Turn {turn}"))
                            .with("turn", draft.clock.turn));
    }
    parts << qt(clockText(timeOfTurn(draft.book(), draft.clock.turn))) << textOf(phaseName(draft));
    if (const auto* verdict = draft.clock.ended ? verdictOf(draft) : nullptr) {
        parts << textOf(draft.say(verdict->label));
    }
    return parts.join("  ·  ");
}

QStringList standingHeadlines(const Draft& draft, const Viewer& viewer) {
    const auto limit = visibilityOf(draft);
    QStringList lines{
        textOf(limit ? phrase("Visibility {distance}").with("distance", inches(*limit)) : phrase("Clear weather"))};
    for (const auto& line : standingsOf(draft, viewer)) {
        lines << textOf(line);
    }
    return lines;
}

} // namespace brevet
