#include "app/game/game.h"
#include "app/table/throws.h"
#include "app/text/speech.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Simon's rules as they unfold over a game.
class ManassasTest : public QObject {
    Q_OBJECT

    static void begin(const CliGame& game) { game("next --skip"); }
    static void passPhases(const CliGame& game, int phases) {
        for (int phase = 0; phase < phases; ++phase) {
            game("next --skip");
        }
    }
    static void killJackson(const CliGame& game) {
        game("set jackson competence=20");
        VERIFY_CONTAINS(game("do morale 2nd-virginia aid=10 --dice 1,10")["summary"].toString(), "Jackson is killed");
    }

private Q_SLOTS:
    void marksItsVerdictAsAHouseValue() { VERIFY_HAS(CliGame("manassas", Opened::Once)("end"), "house=yes"); }

    void fieldsBothArmies() {
        const CliGame game("manassas");
        for (const auto& [side, regiments] : {std::pair{"union", 17}, {"confederate", 10}}) {
            const auto units = game.units(side);
            QCOMPARE(std::ranges::count_if(units, [](const QJsonObject& unit) { return unit["stands"] == 5; }),
                     regiments);
        }
        // Ten brigadiers and three division commanders.
        QCOMPARE(game.due("competence").size(), 13);
        game("do competence jackson --dice 33");
        VERIFY_HAS(game.fields("jackson"), "competence=50");
        begin(game);
        QVERIFY(game.due("competence").isEmpty());
        VERIFY_HAS(game.fields("8th-new-york"), "presence=waiting");
        game("next --turn");
        VERIFY_HAS(game.fields("8th-new-york"), "presence=on-table");
    }

    void poolsFireAndTestsAtThePhasesEnd() {
        const CliGame game("manassas");
        begin(game);
        game("do fire 1st-ohio 2nd-virginia 8 firer.firing=4");
        game("do fire 2nd-ohio 2nd-virginia 8 firer.firing=4");
        game("do fire 13th-new-york 4th-virginia 8 1 target.in_cover=yes");
        QVERIFY(game.due("morale").isEmpty());
        game("next");
        QCOMPARE(game.due("morale"), QStringList{"2nd-virginia"});
        VERIFY_HAS(game("do morale --dice 71")["values"], "impacts=3 level=70 loss=2");
        VERIFY_HAS(game.fields("2nd-virginia"), "impact_points=0 stands=3 inactive=2");
        game("do fire 69th-new-york 2nd-virginia 8");
        QCOMPARE(game.due("morale"), QStringList{"2nd-virginia"});
        game("do morale --dice 1");
        game("next");
        VERIFY_HAS(game.fields("4th-virginia"), "impact_points=0 stands=5");
    }

    void destroysARegimentForGood() {
        const CliGame game("manassas");
        begin(game);
        for (const QString firer : {"2nd", "4th", "5th", "18th", "19th"}) {
            game("do fire " + firer + "-virginia 1st-ohio 5");
        }
        game("next --roll");
        VERIFY_HAS(game.fields("1st-ohio"), "presence=removed");
        VERIFY_CONTAINS(game.refusal("do rally 1st-ohio"), "removed");
    }

    void ralliesRegimentsAndStands() {
        const CliGame game("manassas");
        begin(game);
        game("do morale 1st-ohio unit.impact_points=10 --dice 98");
        game("do morale 2nd-ohio unit.impact_points=10 --dice 99");
        VERIFY_HAS(game.fields("1st-ohio"), "presence=routed");
        passPhases(game, 4);
        QCOMPARE(game.due("rally"), (QStringList{"1st-ohio", "2nd-ohio"}));
        game("do rally 1st-ohio --dice 40");
        VERIFY_HAS(game.fields("1st-ohio"), "presence=on-table stands=5");
        VERIFY_HAS(game.fields("2nd-ohio"), "stands=4 inactive=1");
        game("do rally 2nd-ohio --dice 40");
        VERIFY_HAS(game.fields("2nd-ohio"), "stands=5 inactive=0");
        VERIFY_HAS(game("do rally 2nd-ohio"), "outcome=not-needed");
    }

    void leavesABrigadeLeaderlessUntilItsReplacementJoins() {
        const CliGame game("manassas");
        begin(game);
        killJackson(game);
        const auto defensive = game("do fire 4th-virginia 1st-ohio 5 1");
        QVERIFY(defensive["dice"].toArray().isEmpty());
        VERIFY_HAS(defensive["values"], "impact_points=10");
        VERIFY_CONTAINS(game.refusal("do morale 4th-virginia aid=5"), "no leader");
        game("do morale 1st-ohio --dice 1");
        passPhases(game, 2);
        VERIFY_HAS(game("do fire 4th-virginia 1st-ohio 5 --dice 51"), "outcome=hesitates");
        VERIFY_HAS(game.fields("1st-ohio"), "impact_points=0");
        QVERIFY(game.fields("new-brigadier-1").isEmpty());
        game("next --turn");
        game("do competence new-brigadier-1 --dice 67");
        VERIFY_HAS(game.fields("4th-virginia"), "leaderless=yes leader_competence=0");
        game("do join new-brigadier-1");
        VERIFY_HAS(game.fields("4th-virginia"), "leaderless=no leader_competence=30");
        game("next --turn");
        QVERIFY(game.fields("new-brigadier-2").isEmpty());
    }

    /// 60, 25 for five stands, -10 for two impacts and 11 of aid make 86. The leader is hit on twice his aid or less.
    void saysWhatEachThrowOfAnAidedTestNeeds() {
        for (const QString rolls : {"no", "yes"}) {
            const CliGame game("manassas two_risk_rolls=" + rolls, Opened::Once);
            begin(game);
            game("set 2nd-virginia impact_points=20");
            const auto& book = *game.game().book();
            const auto& state = game.game().state();
            const act::Do test{"morale", {{"unit", "2nd-virginia"}, {"aid", "11"}}};
            Called called;
            called.throws[firstBoxOf(book, state, test).value().asked.key] = {"92"};
            Rehearsal rehearsal(book, state, test, called);
            rehearsal.findNeeds(book, state, test);
            const Speech speech("en");
            QCOMPARE(speech.text(rehearsal.boxes.at(0).heading()), "2nd Virginia, Morale test: needs 86 or less");
            const auto risk = speech.text(rehearsal.boxes.at(1).heading());
            VERIFY_CONTAINS(risk, "Jackson");
            VERIFY_CONTAINS(risk, "needs 23+");
        }
    }

    void warnsOfDicingForALeaderAgain() {
        const CliGame game("manassas");
        game("do competence jackson --dice 50");
        begin(game);
        VERIFY_CONTAINS(game.text("do competence jackson --dice 10"), "already has a competence of 40");
        VERIFY_HAS(game.fields("jackson"), "competence=50");
    }

    void warnsOfATestThatTheEndCutsOff() {
        const CliGame game("manassas");
        begin(game);
        game("set 2nd-virginia impact_points=20");
        game("set 4th-virginia impact_points=9");
        const auto said = game.text("end");
        VERIFY_CONTAINS(said, "2nd Virginia has 20 impact points and has not taken its morale test");
        VERIFY_LACKS(said, "4th Virginia");
    }

    void promotesABrigadier() {
        const CliGame game("manassas");
        begin(game);
        game("set tyler competence=10");
        game("do morale 1st-ohio aid=10 leader=tyler --dice 1,20");
        QCOMPARE(game.due("promote"), QStringList{"tyler-division"});
        VERIFY_CONTAINS(game.refusal("next --roll"), "needs an answer");
        VERIFY_CONTAINS(game.refusal("do promote tyler-division jackson"), "cannot be chosen");
        game("do promote tyler-division sherman");
        VERIFY_HAS(game.fields("13th-new-york"), "leaderless=yes");
        VERIFY_HAS(game.fields("ayres-battery"), "leaderless=no");
        game("next --turn");
        QCOMPARE(game.due("competence"), QStringList{"new-brigadier-1"});
    }

    void readsTheRiskAsTwoRollsOnRequest() {
        const CliGame game("manassas two_risk_rolls=yes");
        begin(game);
        VERIFY_HAS(game("do morale 1st-ohio aid=15 --dice 1,31")["values"], "levels_lost=0");
        VERIFY_HAS(game("do morale 1st-ohio aid=15 --dice 1,30,16")["values"], "levels_lost=1");
        VERIFY_HAS(game.fields("schenck"), "competence=30");
    }

    void forcesAWaveToBreakThrough() {
        const CliGame game("manassas");
        passPhases(game, 2);
        VERIFY_CONTAINS(game.refusal("do melee 1st-ohio 2nd-virginia wave=13th-new-york"), "cannot be chosen");
        game("do melee 1st-ohio 2nd-virginia wave=2nd-ohio --dice 67");
        QCOMPARE(game.due("morale"), QStringList{"2nd-virginia"});
        QCOMPARE(game.due("breakthrough"), QStringList{"2nd-ohio"});
        VERIFY_HAS(game("do breakthrough 2nd-ohio 4th-virginia 10"), "outcome=contact");
        VERIFY_HAS(game("do melee --dice 100")["values"], "attacker_points=8 defender_points=10");
    }

    /// The article's fight for Chinn House.
    void sendsADefendersSecondRankForwardToo() {
        const CliGame game("manassas");
        passPhases(game, 2);
        game("do melee 1st-ohio 2nd-virginia defender_supports=5th-virginia,4th-virginia "
             "defender_supports.1.position=alongside defender_supports.2.position=second-wave --dice 1,1,51");
        QCOMPARE(game.due("breakthrough"), QStringList{"4th-virginia"});
        VERIFY_HAS(game("do breakthrough 4th-virginia 2nd-ohio 10.5"), "outcome=advances");
        QVERIFY(game.due("melee").isEmpty());
    }

    void givesEachVerdict_data() {
        QTest::addColumn<QStringList>("taken");
        QTest::addColumn<QString>("result");
        QTest::newRow("one ford") << QStringList{"farm-ford"} << "confederate-victory";
        QTest::newRow("two fords") << QStringList{"farm-ford", "lewis-ford"} << "draw";
        QTest::newRow("the house") << QStringList{"chinn-house"} << "draw";
        QTest::newRow("both") << QStringList{"chinn-house", "balls-ford"} << "union-victory";
    }

    void givesEachVerdict() {
        QFETCH(const QStringList, taken);
        QFETCH(const QString, result);
        const CliGame game("manassas");
        for (const auto& objective : taken) {
            game("do capture " + objective + " union");
        }
        VERIFY_HAS(game("end"), "outcome=" + result);
    }

    void endsAfterItsLastTurn() {
        const CliGame game("manassas turns=4");
        for (int turn = 0; turn <= 4; ++turn) {
            game("next --turn --skip");
        }
        VERIFY_HAS(game("show"), "turn=4 time=11:00 result=confederate-victory");
    }

    void takesBackALeaderWhomTheUmpireRestores() {
        const CliGame game("manassas");
        begin(game);
        killJackson(game);
        game("set jackson competence=30 presence=on-table");
        VERIFY_HAS(game.fields("4th-virginia"), "leaderless=no leader_competence=30");
    }
};

BREVET_TEST(ManassasTest)

} // namespace brevet::tests

#include "manassas_test.moc"
