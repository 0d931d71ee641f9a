// The verbs that are one action of the umpire's, and undo and redo.
#include "app/cli/verb.h"

namespace brevet {
namespace {

Reply actOnGame(Call& call) {
    auto& game = *call.game;
    const auto action = *actionOf(*game.book(), call.command);
    if (call.command.has("odds")) {
        return oddsReply(*game.book(), game.state(), *action.as<act::Do>());
    }
    return recordReply(game, game.act(action, call.command.faces()));
}

Reply undoOrRedo(Call& call) {
    call.command.expectNoMoreWords();
    return recordReply(*call.game, call.command.verb == "undo" ? call.game->undo() : call.game->redo());
}

} // namespace

std::vector<Verb> actVerbs() {
    return {
        {"do",
         "GAME PROCEDURE [name=value…] [--dice FACES] [--odds] [--overrule] [--modifier N:LABEL] [--result name=value] [--note TEXT]",
         phrase("Resolves, applies and logs a procedure or a rule that is due."), actOnGame},
        {"roll-all", "GAME [--dice FACES]", phrase("Rolls what is due, up to the first choice of a player’s."),
         actOnGame},
        {"skip", "GAME RULE [subject=ID]", phrase("Skips one thing that is due."), actOnGame},
        {"set", "GAME SUBJECT field=value… [--note TEXT]",
         phrase("Changes fields of a unit, leader, command or objective."), actOnGame},
        {"add", "GAME KIND name=NAME field=value… [--note TEXT]",
         phrase("Adds a unit, leader, command, marker or objective."), actOnGame},
        {"split", "GAME UNIT [field=value…] [--note TEXT]",
         phrase("Splits a new unit off, with half the strength unless you give its share."), actOnGame},
        {"note", "GAME TEXT", phrase("Adds a remark to the log."), actOnGame},
        {"next", "GAME [--roll | --skip] [--turn] [--dice FACES]",
         phrase("Goes on to the next phase or turn, stopping at anything due."), actOnGame},
        {"end", "GAME [--note TEXT]", phrase("Calls the game and gives the verdict."), actOnGame},
        {"undo", "GAME", phrase("Takes back the last action, with all that it triggered."), undoOrRedo},
        {"redo", "GAME", phrase("Puts back what was undone, with the same dice."), undoOrRedo},
    };
}

} // namespace brevet
