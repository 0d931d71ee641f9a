#include "app/cli/verb.h"

#include "app/library/saving.h"
#include "app/muster/game_roster.h"
#include "app/muster/read_roster.h"
#include "app/muster/write_roster.h"
#include "app/rosters/roster_files.h"
#include "app/rosters/roster_report.h"
#include "app/text/encoding.h"
#include "rules/core/spelling.h"

#include <QFileInfo>
#include <QJsonArray>

namespace brevet {
namespace {

/// The roster as CSV or, for a .toml file, as the blocks of a scenario.
void saveRosterAs(const QString& path, const Book& book, const Roster& roster, const std::string& side) {
    const auto suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"csv") {
        return saveRosterFile(path, rosterCsv(book, roster));
    }
    if (suffix != u"toml" || side.empty()) {
        throw WrongCall(phrase(
            "A roster is written to a .csv file or, with --for SIDE, to a new .toml file for a scenario's folder."));
    }
    const auto listed = idsOf(book.listings);
    std::set taken(listed.begin(), listed.end());
    saveRosterFile(path, "format = 1\n" + rosterToml(book, roster, slug(side), taken));
}

Roster rosterWithUnits(const Book& book, const QString& path, const std::string& side) {
    auto roster = readRoster(book, openRosterFile(path).text);
    if (!side.empty()) {
        roster.keepSide(side);
    }
    if (roster.count(Kind::Unit) == 0) {
        const auto notes = rosterNotes(roster);
        throw Refusal(sentences(
            {phrase(
                 "No unit was found in {file}. A unit needs a strength or other words of the rule set, or a row under column headings.")
                 .with("file", literal(path)),
             notes.empty() ? Message() : notes.front().text}));
    }
    return roster;
}

Reply importRoster(Call& call) {
    auto& command = call.command;
    const auto path = qt(command.takeLastWord("FILE"));
    if (!command.has(flags::rules)) {
        throw WrongCall(phrase("{verb} needs {what}.").with("verb", command.verb).with("what", "--rules ID"));
    }
    const auto book = call.open(command.flag(flags::rules));
    const auto roster = rosterWithUnits(*book, path, command.flag(flags::side));
    if (const auto output = qt(command.flag(flags::output)); command.has(flags::output)) {
        if (QFileInfo(output) == QFileInfo(path)) {
            throw Refusal(
                phrase("{file} is the file being read, so nothing is written over it.").with("file", literal(output)));
        }
        saveRosterAs(output, *book, roster, command.flag(flags::side));
    }
    return {importJson(*book, roster, call.speech), importText(*book, roster, call.speech)};
}

Reply exportRoster(Call& call) {
    auto& command = call.command;
    const auto source =
        call.game != nullptr && command.words.empty() ? call.game->path() : qt(command.takeWord("GAME|SCENARIO"));
    command.expectNoMoreWords();
    const auto game = isGameFile(source) ? std::make_unique<Game>(source) : nullptr;
    const auto book = game ? game->book() : call.open(source.toStdString());
    call.speech = game ? call.speech.withBook(book->texts) : call.speech;
    if (!game && command.has(flags::survivors)) {
        throw WrongCall(phrase("Only a game has survivors."));
    }
    if (!book->scenario) {
        throw Refusal(phrase("“{name}” is a rule set, and has no roster.").with("name", book->rules.id));
    }
    const auto take = command.has(flags::survivors) ? survivorsOf : standingRosterOf;
    auto roster = game ? take(game->draft()) : rosterOf(*book);
    if (command.has(flags::side)) {
        const auto* side = findById(book->listings, command.flag(flags::side));
        roster.keepSide(side != nullptr ? side->fields.at(slot::name).text() : command.flag(flags::side));
    }
    if (!command.has(flags::output)) {
        return {importJson(*book, roster, call.speech), qt(decodeText(rosterCsv(*book, roster)))};
    }
    saveRosterAs(qt(command.flag(flags::output)), *book, roster, command.flag(flags::side));
    return {importJson(*book, roster, call.speech), call.speech.text(rosterTally(roster)) + '\n'};
}

Reply startPickUpGame(Call& call) {
    auto& command = call.command;
    const auto path = qt(command.takeWord("GAME"));
    const auto rules = call.open(command.takeWord("RULES"));
    std::vector<PickUpSide> sides;
    QString notes;
    QJsonArray rosters;
    while (sides.size() < 2 || !command.words.empty()) {
        const auto word = command.takeWord("SIDE=FILE");
        const auto equals = word.find('=');
        if (equals == std::string::npos) {
            throw WrongCall(phrase("{verb} needs {what}.").with("verb", command.verb).with("what", "SIDE=FILE"));
        }
        const auto name = word.substr(0, equals);
        const auto& roster =
            sides.emplace_back(PickUpSide{name, rosterWithUnits(*rules, qt(word.substr(equals + 1)), name)}).roster;
        notes += qt(name) + '\n' + importText(*rules, roster, call.speech) + '\n';
        rosters << importJson(*rules, roster, call.speech);
    }
    const auto game = Game::create(path, *pickUpBook(*rules, sides), command.flag(flags::scale), {}, seedOf(command));
    auto reply = recordReply(*game, game->record(1), call.speech);
    reply.json["rosters"] = rosters;
    reply.text.prepend(notes);
    return reply;
}

} // namespace

std::vector<Verb> rosterVerbs() {
    return {{{"import",
              "FILE",
              {flags::rules, flags::side, flags::output},
              phrase("Reads an order of battle from text, CSV or .xlsx, and lists what was not read or was assumed.")},
             importRoster},
            {{"roster",
              "(GAME|SCENARIO)",
              {flags::side, flags::survivors, flags::output},
              phrase("Writes the rosters of a game or scenario as CSV, which import reads back.")},
             exportRoster},
            {{"pick-up",
              "NEW-GAME RULES SIDE=FILE SIDE=FILE",
              {flags::scale, flags::seed},
              phrase("Starts a game from a rule set and two rosters. A game file gives its survivors.")},
             startPickUpGame}};
}

} // namespace brevet
