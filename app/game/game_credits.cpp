#include "app/game/game_credits.h"

#include "app/game/game.h"
#include "app/store/game_file.h"

namespace brevet {
namespace {

void tidyNames(QString& names) {
    constexpr int longest = 200;
    names = names.simplified();
    if (names.size() > longest) {
        throw Refusal(phrase("Keep each line of names to {n} letters.").with("n", longest));
    }
}

} // namespace

QDate datePlayedFrom(const QString& typed) {
    const auto date = QDate::fromString(typed.trimmed(), "yyyy-M-d");
    if (!date.isValid() && !typed.trimmed().isEmpty()) {
        throw Refusal(phrase("Give the date as year, month and day, such as 2026-10-31."));
    }
    return date;
}

Credits creditsOf(const Game& game) {
    try {
        return GameFile(game.path()).credits();
    } catch (const FileFault&) {
        return {};
    }
}

void giveCredits(const Game& game, Credits credits) {
    // The file at that path may then be another game's.
    if (const auto trouble = game.trouble(); !trouble.empty()) {
        throw Refusal(trouble);
    }
    tidyNames(credits.umpire);
    for (auto& [side, names] : credits.players) {
        tidyNames(names);
    }
    GameFile(game.path()).setCredits(credits);
}

} // namespace brevet
