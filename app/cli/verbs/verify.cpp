// The verbs that look after the game file itself.
#include "app/cli/verb.h"

#include "app/game/recovery.h"

#include <QJsonArray>

namespace brevet {
namespace {

Reply verifyFile(Call& call) {
    const auto path = call.game != nullptr ? call.game->path() : qt(call.command.takeWord("GAME"));
    call.command.expectNoMoreWords();
    try {
        const auto game = verifyGame(path);
        return {{{"sound", true},
                 {"turn", game.turn},
                 {"entries", game.entries},
                 {"backups", QJsonArray::fromStringList(backupsOf(path))}},
                call.speech.text(
                    phrase("{file} is sound: {game}.").with("file", literal(path)).with("game", game.description())) +
                    '\n'};
    } catch (const Refusal& refusal) {
        throw withBackupOffer(refusal, path);
    }
}

Reply saveElsewhere(Call& call) {
    const auto path = qt(call.command.takeLastWord("NEW-GAME"));
    call.game->saveAs(path);
    return {{{"file", call.game->path()}},
            call.speech.text(phrase("Saved as {file}.").with("file", literal(path))) + '\n'};
}

} // namespace

std::vector<Verb> verifyVerbs() {
    return {
        {{"verify",
          "SAVED-GAME",
          {},
          phrase("Checks every entry of a game file, and names a backup if it is damaged.")},
         verifyFile},
        {{"save-as",
          "GAME NEW-GAME",
          {},
          phrase("Copies a game to a new file, where play goes on. It never overwrites.")},
         saveElsewhere,
         Opens::Game},
    };
}

} // namespace brevet
