#include "tests/support/app/cli.h"

namespace brevet::tests {

/// The tables and examples of Wally Simon's article, in the calculator.
class SimonTest : public QObject {
    Q_OBJECT

    static QJsonObject calc(const QString& line) { return cli("calc simon-1987 " + line); }
    static int valueOf(const QString& name, const QString& line) {
        return calc(line).value("values").toObject().value(name).toInt(-1);
    }

private Q_SLOTS:
    void dicesForCompetence() {
        for (const auto& [roll, level] : {std::pair{1, 50}, {33, 50}, {34, 40}, {66, 40}, {67, 30}, {100, 30}}) {
            QCOMPARE(valueOf("level", QString("competence --dice %1").arg(roll)), level);
        }
    }

    void countsTwoPointsForEachStandAndVolley() {
        const auto full = calc("fire volleys=2 range=8");
        VERIFY_HAS(full["values"], "impact_points=20");
        VERIFY_HAS(full, "outcome=impact house=no");
        QCOMPARE(valueOf("impact_points", "fire volleys=2 range=8 target.in_cover=yes"), 10);
        QCOMPARE(valueOf("impact_points", "fire volleys=1 range=8 firer.stands=3 target.in_cover=yes"), 3);
        VERIFY_HAS(calc("fire volleys=1 range=8 firer.firing=4"), "outcome=no-impact");
        VERIFY_CONTAINS(cliRefusal("calc simon-1987 fire volleys=3 range=8"), "volleys");
    }

    void noLegalVolleyIsHopeless() {
        // One stand or section that fires once, at its longest range, into cover.
        for (const QString firer : {"infantry range=10", "cavalry range=10", "artillery range=20"}) {
            QCOMPARE(valueOf("impact_points", "fire volleys=1 firer.firing=1 target.in_cover=yes firer.arm=" + firer),
                     1);
        }
    }

    void limitsRanges() {
        QCOMPARE(valueOf("impact_points", "fire range=10"), 20);
        VERIFY_CONTAINS(cliRefusal("calc simon-1987 fire range=10.5"), "out of range");
        VERIFY_HAS(calc("fire firer.arm=artillery range=20"), "house=yes");
        VERIFY_CONTAINS(cliRefusal("calc simon-1987 fire firer.arm=artillery range=20.5"), "out of range");
    }

    void makesGunsDeadlierUpClose() {
        for (const auto& [range, points] : {std::pair{5, 24}, {6, 16}, {10, 16}, {11, 12}}) {
            QCOMPARE(valueOf("impact_points", QString("fire firer.arm=artillery range=%1").arg(range)), points);
        }
    }

    void worksOutTheMoraleLevel() {
        QCOMPARE(valueOf("level", "morale"), 85);
        QCOMPARE(valueOf("level", "morale unit.stands=2"), 70);
        VERIFY_HAS(calc("morale unit.impact_points=39")["values"], "impacts=3 level=70");
    }

    void followsThePrintedMoraleExample() {
        const QString test = "morale unit.impact_points=30 --dice ";
        VERIFY_HAS(calc(test + "01"), "outcome=holds");
        VERIFY_HAS(calc(test + "70"), "outcome=holds house=no");
        VERIFY_HAS(calc(test + "71"), "outcome=falls-back house=yes");
        VERIFY_HAS(calc(test + "72"), "outcome=routs house=no");
        VERIFY_HAS(calc(test + "00"), "outcome=routs");
        VERIFY_HAS(calc("morale unit.impact_points=30 --odds")["outcomes"], "holds=7/10 falls-back=3/20 routs=3/20");
    }

    void destroysAtTenImpacts() {
        const auto result = calc("morale unit.impact_points=100 aid=20");
        VERIFY_HAS(result, "outcome=destroyed");
        QVERIFY(result["dice"].toArray().isEmpty());
        VERIFY_HAS(calc("morale unit.impact_points=99 --dice 40"), "outcome=holds");
    }

    void risksALeaderForTwiceHisAid() {
        const QString aided = "morale unit.impact_points=30 aid=15 ";
        for (const auto& [roll, lost] : {std::pair{1, 2}, {15, 2}, {16, 1}, {30, 1}, {31, 0}, {100, 0}}) {
            VERIFY_HAS(calc(aided + QString("--dice 50,%1").arg(roll))["values"],
                       QString("level=85 risk=30 levels_lost=%1").arg(lost));
        }
        VERIFY_HAS(calc(aided + "--odds").value("values")["levels_lost"], "0=7/10 1=3/20 2=3/20");
        VERIFY_CONTAINS(cliRefusal("calc simon-1987 morale aid=21"), "aid");
    }

    void ralliesOnTheCompetenceLevel() {
        for (const int level : {50, 40, 30}) {
            const auto rally = QString("rally unit.presence=routed unit.leader_competence=%1 --dice %2").arg(level);
            VERIFY_HAS(calc(rally.arg(level)), "outcome=returns");
            VERIFY_HAS(calc(rally.arg(level + 1)), "outcome=fails");
        }
    }

    void actsHalfTheTimeWithoutALeader() {
        VERIFY_HAS(calc("move unit.leaderless=yes --dice 50"), "outcome=moves");
        VERIFY_HAS(calc("move unit.leaderless=yes --dice 51"), "outcome=hesitates");
        VERIFY_HAS(calc("action-roll --odds")["outcomes"], "acts=1/2");
    }

    void rollsForEachSupport_data() {
        QTest::addColumn<int>("modifier");
        QTest::newRow("cavalry-second-line") << 15;
        QTest::newRow("second-wave") << 15;
        QTest::newRow("third-wave") << -15;
        QTest::newRow("alongside") << -15;
        QTest::newRow("other") << -30;
    }

    void rollsForEachSupport() {
        QFETCH(const int, modifier);
        const auto support = QString("support position=%1 --dice %2").arg(QTest::currentDataTag());
        for (const auto& [modified, stands] : {std::pair{33, 0}, {34, 2}, {66, 2}, {67, 5}}) {
            QCOMPARE(valueOf("engaged", support.arg(modified - modifier)), stands);
        }
    }

    void countsAWaveInFullAndSupportsByTheirRolls() {
        // 10 for the lead, 8 for the wave's four stands, and 4 for half a support, against 10 and 5 for cover.
        const QString melee = "melee wave.stands=4 attacker_supports.1.position=alongside "
                              "attacker_supports.2.position=other defender.in_cover=yes --dice 49,63,";
        const auto won = calc(melee + "59");
        VERIFY_HAS(won["values"], "attacker_points=22 defender_points=15 chance=59 wave_loss=1");
        VERIFY_HAS(won, "outcome=attacker-wins house=yes");
        VERIFY_HAS(calc(melee + "60"), "outcome=defender-wins");
    }

    void weighsSupportsInTheOdds() {
        // A second rank brings none on 18 throws, 2 stands on 33 and 5 on 49: the attacker then has 50, 42 or 33 in
        // 100.
        VERIFY_HAS(calc("melee defender_supports.1.position=second-wave --odds")["outcomes"],
                   "attacker-wins=3903/10000");
    }

    void leavesAWinnerItsLastStand() {
        VERIFY_HAS(calc("melee attacker.stands=1 --dice 1")["values"], "attacker_loss=0 defender_loss=2");
    }
};

BREVET_TEST(SimonTest)

} // namespace brevet::tests

#include "simon_test.moc"
