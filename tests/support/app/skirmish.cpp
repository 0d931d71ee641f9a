#include "tests/support/app/skirmish.h"

#include "app/library/library.h"
#include "app/store/database.h"
#include "app/table/verbs.h"

namespace brevet::tests {

Skirmish::Skirmish(const QByteArray& moreRules) {
    writeFile(scenario, R"(format = 1
rules = { id = "skirmish", name = "Skirmish", turn = "1 min" }
scenario = { id = "skirmish", name = "Skirmish", start = "09:00" }
phase = [{ id = "move" }]
field = [{ id = "figures", type = "int", default = 6, strength = true }, { id = "tally", type = "int", default = 6 }]
side = [{ name = "Blue" }, { name = "Red" }]
unit = [{ name = "A1", side = "blue" }, { name = "B1", side = "red" }]

[[procedure]]
id = "volley"
step = [{ let = "score", roll = "10d100" }]
)" + moreRules);
    Game::create(path, *openBook(scenario), "", {}, 1);
}

Printed Skirmish::run(const QString& line, const QString& input) const {
    return runCli(line.section(' ', 0, 0) + ' ' + quoted(path) + ' ' + line.section(' ', 1), input);
}

Record enter(Game& game, const QString& line) {
    Hearing hearing(game.draft());
    return game.act(actionOf(hearing, parseCommand(splitWords(line.toStdString()), usagesOf(tableVerbs()))).value());
}

QStringList notesIn(const Game& game) {
    QStringList notes;
    for (int number = 1; number <= game.history().count(); ++number) {
        notes << QString::fromStdString(game.record(number).entry.action.note);
    }
    notes.removeAll(QString());
    return notes;
}

void tamperWith(const QString& path, const QString& sql) {
    Database database(path);
    for (const auto& statement : sql.split(";\n")) {
        database.run(statement);
    }
}

} // namespace brevet::tests
