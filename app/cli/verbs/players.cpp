#include "app/cli/verb.h"

#include "app/game/game_credits.h"
#include "app/table/observation.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

Credits creditsAsCalled(const Call& call) {
    const auto& command = call.command;
    const auto draft = call.game->draft();
    auto credits = creditsOf(*call.game);
    for (const auto& [side, names] : command.inputs()) {
        credits.players[draft.idOf(findSubject(draft, side, only(Kind::Side)))] = qt(names);
    }
    if (command.has(flags::umpire)) {
        credits.umpire = qt(command.flag(flags::umpire));
    }
    if (command.has(flags::date)) {
        credits.played = datePlayedFrom(qt(command.flag(flags::date)));
    }
    return credits;
}

Reply namePlayers(Call& call) {
    if (const auto wanted = creditsAsCalled(call); wanted != creditsOf(*call.game)) {
        giveCredits(*call.game, wanted);
    }
    auto credits = creditsOf(*call.game);
    const auto date = credits.played.toString(Qt::ISODate);
    std::vector lines{labelled(phrase("Played on"), literal(date)),
                      labelled(phrase("Umpire"), literal(credits.umpire))};
    QJsonObject players;
    for (const auto& side : overviewOf(call.game->draft(), Viewer::umpire()).sides) {
        players[qt(side.id)] = credits.players[side.id];
        lines.push_back(labelled(side.name, literal(credits.players[side.id])));
    }
    return {{{"date", date}, {"umpire", credits.umpire}, {"players", players}}, linesText(lines, call.speech)};
}

} // namespace

std::vector<Verb> playersVerbs() {
    return {{{"players",
              "GAME [SIDE=NAMES …]",
              {flags::umpire, flags::date},
              phrase("Shows or sets who played and when, for the report.")},
             namePlayers,
             Opens::Game}};
}

} // namespace brevet
