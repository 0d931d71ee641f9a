#include "app/table/exchanges.h"
#include "app/text/speech.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Two games that differ only in the Confederates' secrets must look the same to the Union, to the last letter.
class SideViewTest : public QObject {
    Q_OBJECT

    static QString allThatItSees(const CliGame& game, const QString& side) {
        QString text;
        for (const QString verb : {"show", "due", "log", "log --full", "log --turn 1"}) {
            text += game.text(verb + " --for " + side) + game.text(verb + " --json --for " + side);
        }
        return text;
    }

    static void playLines(const CliGame& game, const QString& lines) {
        const auto printed = runCli(game.withPath("play"), QString(lines).replace("; ", "\n"));
        QVERIFY2(printed.status == 0, qPrintable(printed.err));
    }

private Q_SLOTS:
    void givesNothingAway_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        const auto row = [](const char* name, const char* one, const char* other) {
            QTest::newRow(name) << one << other;
        };
        row("deployment", "set 4th-texas cover=open level=3; do attach bass 4th-texas; note Ambush", "");
        row("moves", "do move 4th-texas; do form gary-brigade skirmish; do revetment rockbridge pull_out", "");
        row("new units", "split 4th-texas; add unit name=Militia side=confederate hidden=yes", "");
        row("undo", "do move 4th-texas; undo; redo; undo", "");
        row("a check due", "do fire 5th-usct 4th-texas 4 --result loss=2 / 6 6", "do fire 5th-usct rockbridge 4 / 1 1");
        row("real or dummy",
            "set picket-1 stands_for=4th-texas; set 4th-texas cover=open; do fp 5th-usct picket-1 4 / 6 6; roll-all / 5 5",
            "set picket-1 stands_for=none; do fp 5th-usct picket-1 4 / 6 6");
        row("correction", "do move 4th-texas; do move 4; do move 5; undo; correct 5 terrain=road",
            "do move 4; do move 5; undo");
        row("correction undone", "do move 4th-texas; do move 4; correct 5 terrain=road; undo", "do move 4");
        row("arrival", "next --turn; next --skip --turn; next --skip",
            "next --turn; next --skip --turn; next --skip; do arrival / 6");
    }

    void givesNothingAway() {
        QFETCH(QString, one);
        QFETCH(QString, other);
        // Another seed deals the pickets otherwise, and each game has a different third battery.
        const CliGame first("new-market-heights");
        const CliGame second("new-market-heights --seed 2");
        const QString start = "; next; roll-all / 6 6 6; ";
        playLines(first, "roll-all / 1 6" + start + one);
        playLines(second, "roll-all / 6 1" + start + other);
        QCOMPARE(allThatItSees(first, "union").split('\n'), allThatItSees(second, "union").split('\n'));
        QVERIFY(first.text("show --for confederate") != second.text("show --for confederate"));
    }

    void labelNumbersDoNotCountTheEnemy() {
        const CliGame game("new-market-heights");
        QCOMPARE(game.fields("1st-texas")["number"].toInt(), 51);
        // The Union has 41 units, whatever the Confederates have added.
        playLines(game, "add unit name=Militia side=confederate; add unit name=Marines side=union");
        QCOMPARE(game.fields("marines")["number"].toInt(), 42);
    }

    void hidesTheConfederatesBeforeTheFirstRoll() {
        const CliGame game("new-market-heights");
        VERIFY_LACKS(game.text("show --for union"), "Texas");
    }

    void aRenumberedPicketChangesPlaces() {
        const CliGame game("new-market-heights");
        playLines(game, "roll-all; set picket-1 stands_for=4th-texas; set picket-2 stands_for=5th-texas; "
                        "set picket-2 stands_for=4th-texas");
        QCOMPARE(game.fields("picket-1")["stands_for"].toString(), "5th-texas");
        VERIFY_CONTAINS(game.text("set picket-1 stands_for=none"), "5th Texas now has no picket");
    }

    void namesAUnitOnlyOnceItIsRevealed() {
        const CliGame game("new-market-heights");
        playLines(game, "roll-all / 1 1; next");
        const auto before = allThatItSees(game, "union").toLower();
        for (const auto* secret : {"texas", "salem", "rockbridge", "georgia", "hampton", "stands_for", "bass"}) {
            VERIFY_LACKS(before, secret);
        }
        VERIFY_CONTAINS(before, "picket 22");
        game("do fire 4th-texas 5th-usct 5");
        const auto after = allThatItSees(game, "union");
        VERIFY_CONTAINS(after, "4th Texas");
        VERIFY_LACKS(after, "5th Texas");
    }

    void showsAChargeThoughItsSupportsWereHidden() {
        const CliGame game("new-market-heights");
        playLines(game, "next --skip; do charge 5th-usct 4th-texas 2 defender_supports=5th-texas");
        VERIFY_CONTAINS(game.text("log --for union"), "5th USCT charges 4th Texas");
    }

    void countsUnseenTroopsAsTheScenarioListsThem() {
        // 8 regiments at 2 points, 7 gun sections at 1 and Branch at 4. A regiment more makes 29.
        const CliGame game("newbern");
        game("add unit name=Militia side=confederate hidden=yes");
        VERIFY_CONTAINS(game.text("show --for confederate"), "0 of 29 critical points lost (retreats at 17)\n");
        VERIFY_CONTAINS(game.text("show --for union"),
                        "0 of 27 critical points lost (retreats at 16) (as far as is known)");
        game("do reveal militia");
        VERIFY_CONTAINS(game.text("show --for union"), "0 of 29 critical points lost");
    }

    void warnsOnlyItsOwnSideOfABrokenOrder() {
        const CliGame game("brices-cross-roads");
        playLines(game, "next --skip; do reveal lyon-4; do order lyon-4 charge; do form lyon-4 skirmish");
        VERIFY_CONTAINS(game.text("log --for confederate"), "does not let it change formation");
        VERIFY_LACKS(game.text("log --for union"), "does not let it");
        VERIFY_CONTAINS(game.text("log --for union"), "changes formation");
    }

    void keepsThePlayersLastWordThroughASecretCorrection() {
        const CliGame game("brices-cross-roads");
        playLines(game, "next --skip; do reveal lyon-4");
        const int order = game("do order lyon-4 charge")["entry"].toInt();
        playLines(game, "set lyon-4 formation=column; set lyon-4 formation=skirmish; undo");
        const auto lastWord = [&] { return latestExchanges(Game(game.path), Viewer::onlookers(), 3); };
        const auto before = lastWord();
        VERIFY_CONTAINS(qt(render(before.at(0).headline())), "March column");
        game(QString("correct %1 --note Hush").arg(order));
        QVERIFY(lastWord() == before);
    }

    void tellsTheKeeperWhatFollowsFromItsSecrets() {
        const CliGame game(quoted(BREVET_SOURCE_DIR "/tests/fixtures/books/ruses.toml") + " night=yes");
        playLines(game, "next; set guard plan=storm; do sprint unit=guard; do shoot unit=guard target=blue-foot / 2");
        const auto own = allThatItSees(game, "red") + game.text("print briefing --for red");
        const auto others = allThatItSees(game, "blue") + game.text("print briefing --for blue");
        for (const auto* secret : {"Visibility 6", "The owls call", "Last turn", "Guard makes 3", "The plan of Guard",
                                   "Signal", "The watchword is passed", "An orderly rides", "1 for Storm"}) {
            VERIFY_CONTAINS(own, secret);
            VERIFY_LACKS(others, secret);
        }
        VERIFY_CONTAINS(others, "Guard sprints.");
        VERIFY_CONTAINS(others, "Guard hits 2 of Blue Foot.");
        VERIFY_CONTAINS(others, "Red has 90 men in 3 units, of 6 in all (as far as is known)");
    }

    void showsASideItsOwnSecrets() {
        const CliGame game("new-market-heights expanded=yes");
        const auto own = allThatItSees(game, "confederate");
        VERIFY_CONTAINS(own, "Dummy");
        VERIFY_CONTAINS(own, "2nd Georgia");
        VERIFY_LACKS(own, "13th Indiana");
    }
};

BREVET_TEST(SideViewTest)

} // namespace brevet::tests

#include "side_view_test.moc"
