#include "app/game/game.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Changing a game's options while it is in set-up.
class SetUpOptionsTest : public QObject {
    Q_OBJECT

    static QString everythingFor(const CliGame& game, const QString& side) {
        const auto flags = " --json --for " + side;
        return game.text("show" + flags) + game.text("due" + flags) + game.text("log --full" + flags);
    }

private Q_SLOTS:
    void comesOutAsIfChosenAtTheStart_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("wanted");
        QTest::newRow("a start formula") << "brices-cross-roads" << "bell_flank=yes force_march=yes"
                                         << "brices-cross-roads bell_flank=yes force_march=yes";
        QTest::newRow("counters go") << "brices-cross-roads force_march=yes" << "hidden_movement=no"
                                     << "brices-cross-roads force_march=yes hidden_movement=no";
        QTest::newRow("counters come") << "brices-cross-roads hidden_movement=no" << "hidden_movement=yes"
                                       << "brices-cross-roads";
        QTest::newRow("troops come") << "new-market-heights" << "expanded=yes heights=3"
                                     << "new-market-heights expanded=yes heights=3";
    }

    void comesOutAsIfChosenAtTheStart() {
        QFETCH(QString, start);
        QFETCH(QString, change);
        QFETCH(QString, wanted);
        const CliGame game(start + " --seed 3", Opened::Once);
        const auto before = game.game().state();
        game("options " + change);
        const auto after = CliGame(wanted + " --seed 3", Opened::Once).game().state();
        QVERIFY(game.game().state() == after);
        QVERIFY(Game(game.path).state() == after);
        game("undo");
        QVERIFY(game.game().state() == before);
        game("redo");
        QVERIFY(Game(game.path).state() == after);
        QCOMPARE(game.run("verify").status, 0);
    }

    void keepsTheDiceAndEditsOfSetUp() {
        const CliGame game("manassas");
        game("roll-all");
        game("set 2nd-virginia stands=3");
        const auto roster = game.roster();
        game("options turns=6");
        game("options flank_turn=1");
        QCOMPARE(game.roster(), roster);
        VERIFY_HAS(game("show")["options"], "turns=6 flank_turn=1");
        game("next");
        VERIFY_HAS(game.fields("hunter-division"), "presence=on-table");
    }

    void dropsWhatNoLongerApplies() {
        const CliGame game("brices-cross-roads");
        game("do spot counter-1");
        QCOMPARE(game("options hidden_movement=no")["warnings"].toArray().size(), 1);
        QVERIFY(!game.roster().contains("counter-1"));
    }

    void keepsASecretOptionSecret() {
        const CliGame game("brices-cross-roads");
        const auto known = everythingFor(game, "union");
        game("options bell_flank=yes");
        QCOMPARE(everythingFor(game, "union"), known);
        VERIFY_CONTAINS(game.text("log --trail --for confederate"), "rides round the flank");
        game("undo");
        QCOMPARE(everythingFor(game, "union"), known);
        game("options force_march=yes");
        VERIFY_CONTAINS(game.text("log --trail --for confederate"), "force marches");
    }

    void refusesWhatCannotBe() {
        const CliGame game("manassas");
        VERIFY_CONTAINS(game.refusal("options turns=40"), "at most 20");
        VERIFY_CONTAINS(game.refusal("options trns=5"), "turns");
        VERIFY_CONTAINS(game.refusal("options turns=12"), "already");
        QCOMPARE(game.run("options").status, 2);
        game("next --skip");
        VERIFY_CONTAINS(game.refusal("options turns=5"), "Set-up is over");
    }
};

BREVET_TEST(SetUpOptionsTest)

} // namespace brevet::tests

#include "set_up_options_test.moc"
