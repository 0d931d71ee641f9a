#include "app/game/game.h"
#include "app/library/library.h"
#include "app/table/observation.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class GameStepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void logsARollUnderItsOwnTurn() {
        const CliGame game("new-market-heights");
        VERIFY_CONTAINS(game.text("next --roll --dice 1,1"), "Turn 1");
        VERIFY_CONTAINS(game.text("log --turn 0"), "Powhatan");
        VERIFY_LACKS(game.text("log --turn 1"), "Powhatan");
        game("next --turn --roll");
        VERIFY_CONTAINS(game.text("log --turn 1"), "Pond");
        VERIFY_LACKS(game.text("log --turn 2"), "Pond");
        game("undo");
        QCOMPARE(game("show")["turn"].toInt(), 1);
        QCOMPARE(game("due")["due"].toArray().size(), 3);
        // A correction before them plays both halves again.
        const auto fire = game("do fire 5th-usct 4th-texas 2 --dice 1,1,1")["entry"].toInt();
        game("next --turn --roll");
        game(QString("correct %1 range=2.25").arg(fire));
        QCOMPARE(game("show")["turn"].toInt(), 2);
    }

    void undoesRedoesAndReopensEachStepExactly() {
        const QTemporaryDir folder;
        const auto path = folder.filePath("game.brevet");
        const auto game = Game::create(path, *openBook("new-market-heights"), "25mm", {}, 7);
        const std::vector<Action> actions{
            act::Next{.owed = Owed::Roll},
            act::RollAll{},
            act::Do{.procedure = "fire",
                    .inputs = {{"firer", "4th-texas"}, {"target", "5th-usct"}, {"range", "1"}},
                    .results = {{"loss", "2"}}},
            act::Split{"36th-usct"},
            act::Add{Kind::Leader, {{"name", "Fleetwood"}, {"side", "union"}}},
            act::Set{"draper-brigade", {{"formation", "column"}}},
            act::Next{.owed = Owed::Skip, .wholeTurn = true},
            act::End{}};
        std::vector<State> states{game->state()};
        for (const auto& action : actions) {
            game->act(action);
            QVERIFY(game->state() != states.back());
            states.push_back(game->state());
        }
        for (auto step = actions.size(); step-- > 0;) {
            game->undo();
            QVERIFY(game->state() == states[step]);
            QVERIFY(Game(path).state() == states[step]);
        }
        for (std::size_t step = 1; step < states.size(); ++step) {
            Game(path).redo();
            game->refresh();
            QVERIFY(game->state() == states[step]);
        }
    }

    void keepsNoTotalThatAnActionHasOutdated() {
        const QTemporaryDir folder;
        const auto game = Game::create(folder.filePath("game.brevet"), *openBook("newbern"), "", {}, 7);
        const auto standings = [](const Draft& draft) { return overviewOf(draft, Viewer::umpire()).standings; };
        auto before = standings(game->draft());
        for (const auto& action :
             std::vector<Action>{act::Set{"1", {{"figures", "0"}}}, act::Set{"2", {{"side", "confederate"}}},
                                 act::Add{Kind::Unit, {{"name", "Late"}, {"side", "union"}}}}) {
            game->act(action);
            const auto afresh = standings(Draft(*game->book(), game->state()));
            QVERIFY(afresh != std::exchange(before, afresh));
            QVERIFY(standings(game->draft()) == afresh);
        }
    }

    void rollsTheSameForTheSameSeed() {
        const auto dice = [](const QString& seed) {
            return CliGame("new-market-heights --seed " + seed)("do morale paine-division").value("dice");
        };
        QCOMPARE(dice("5"), dice("5"));
        QVERIFY(dice("5") != dice("6"));
    }

    void neverRewindsTheDiceAndOwnsUpToAFreshRoll() {
        const CliGame game("new-market-heights");
        const auto first = game("do morale paine-division");
        game("undo");
        const auto second = game("do morale paine-division");
        QVERIFY(first["dice"] != second["dice"]);
        VERIFY_CONTAINS(second["warnings"].toArray().first().toString(), "Rolled afresh after entry 2");
        VERIFY_HAS(game("log")["entries"].toArray().at(1), "undone=yes");
        VERIFY_CONTAINS(game.refusal("redo"), "nothing to redo");
    }

    void addsAUnitThatCanFight() {
        const CliGame game("new-market-heights pickets=no");
        game("add unit name=\"2nd USCT Cavalry\" parent=paine-division arm=cavalry figures=4");
        // The two armies have 58 regiments and batteries.
        VERIFY_HAS(game.fields("2nd-usct-cavalry"), "number=42 figures=4 presence=on-table");
        VERIFY_HAS(game("do fire 42 4th-texas 2")["values"], "fire_points=4");
        VERIFY_CONTAINS(game.refusal("add unit name=Strays"), "side");
        VERIFY_CONTAINS(game.refusal("add unit name=Strays side=union number=4"), "already taken");
        game("add unit name=\"5th USCT\" side=union");
        VERIFY_HAS(game.fields("5th-usct-2"), "number=43");
    }

    void splitsAUnitWithoutLosingAFigure() {
        const CliGame game("new-market-heights");
        game("split 36th-usct figures=3 name=Skirmishers formation=skirmish");
        VERIFY_HAS(game.fields("36th-usct"), "figures=5 formation=line");
        VERIFY_HAS(game.fields("skirmishers"), "figures=3 formation=skirmish quality=veteran");
        VERIFY_CONTAINS(game.refusal("split 36th-usct figures=5"), "each part must keep some");
        game("split rockbridge");
        VERIFY_HAS(game.fields("rockbridge"), "sections=1");
        VERIFY_HAS(game.fields("rockbridge-artillery-2"), "sections=1 weapon=parrott-20");
    }

    void renamesAUnitButKeepsItsIdAndItsPast() {
        const CliGame game("new-market-heights");
        game("do form 5th-usct column");
        game("set 5th-usct name=\"Ohio {Volunteers} <b>\"");
        VERIFY_CONTAINS(game("do form volunteers line")["summary"].toString(), "Ohio {Volunteers} <b> changes");
        VERIFY_HAS(game.fields("5th-usct"), "formation=line");
        VERIFY_CONTAINS(game.text("log"), "5th USCT changes formation: Column");
        VERIFY_CONTAINS(game.refusal("set 5th-usct name="), "cannot be empty");
    }

    void playsOnAfterTheEndOnlyWhenUndone() {
        const CliGame game("new-market-heights");
        VERIFY_HAS(game("end"), "outcome=confederate-victory");
        QVERIFY(game.due("battery-availability").isEmpty());
        VERIFY_CONTAINS(game.refusal("next"), "game is over");
        VERIFY_CONTAINS(game.refusal("do morale 4"), "game is over");
        game("undo");
        VERIFY_HAS(game("show"), "result=null ended=no");
        QCOMPARE(game.due("battery-availability").size(), 2);
    }

    void leavesNoFileWhenAGameCannotStart() {
        const QTemporaryDir folder;
        const auto path = folder.filePath("game.brevet");
        VERIFY_CONTAINS(cliRefusal("new " + quoted(path) + " deadly-field"), "needs a scenario");
        VERIFY_CONTAINS(cliRefusal("new " + quoted(path) + " new-market-heights expandd=yes"), "expanded");
        VERIFY_CONTAINS(cliRefusal("show " + quoted(path)), "game.brevet");
        QVERIFY(!QFile::exists(path));
    }
};

BREVET_TEST(GameStepsTest)

} // namespace brevet::tests

#include "game_test.moc"
