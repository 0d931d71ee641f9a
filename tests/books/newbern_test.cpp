#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Every printed figure and special rule of Newbern.
class NewbernTest : public QObject {
    Q_OBJECT

    static QJsonValue values(const QString& line) { return cli("calc newbern " + line).value("values"); }

private Q_SLOTS:
    void fogLimitsSightForThreeTurns() {
        const CliGame game("newbern", Opened::Once);
        for (const auto& [time, wanted] : {std::pair{"07:30", "turn=1 visibility=9"},
                                           {"08:00", "turn=3 visibility=9"},
                                           {"08:15", "turn=4 visibility=null"}}) {
            game.skipTo(time);
            VERIFY_HAS(game("show"), wanted);
        }
        VERIFY_HAS(values("fire range=9 --time 08:00"), "band=long");
        VERIFY_CONTAINS(cliRefusal("calc newbern fire range=9.5 --time 08:00"), "visibility is 9");
        VERIFY_HAS(values("fire range=9.5 --time 08:15"), "band=long");
        VERIFY_HAS(cli("calc newbern sight range=9.5 --time 07:30"), "outcome=too-far");
    }

    void nobodyChargesWhatTheFogHides() {
        VERIFY_CONTAINS(cliRefusal("calc newbern charge distance=12 --time 08:00"), "visibility is 9");
        VERIFY_HAS(cli("calc newbern charge distance=9 --time 08:00 --dice 6,6"), "outcome=reaches");
        VERIFY_HAS(cli("calc newbern charge distance=12 --time 08:15 --dice 6,6"), "outcome=reaches");
    }

    void aChargeKeepsItsSupportsAndAsksForTheDefenders() {
        const CliGame game("newbern hidden_movement=no", Opened::Once);
        game.skipTo("07:30");
        game("set 1 figures=20");
        game("set 2 figures=10");
        game("do charge 1 51 3 +2");
        game("do charge-home fires=no --dice 6,5");
        const auto melee = game("do melee");
        // In line a figure is one point, and half that in support.
        VERIFY_HAS(melee["values"], "attacker_points=25");
        VERIFY_CONTAINS(melee["warnings"].toVariant().toStringList().join(' '), "Defender: Figures in contact");
    }

    void treatsTheGroundAsPrinted() {
        for (const auto& [terrain, going] : {std::pair{"light-woods", "broken"},
                                             {"hillock", "broken"},
                                             {"wooded-hillock", "rough"},
                                             {"creek", "rough"},
                                             {"across-railroad", "broken"},
                                             {"along-railroad", "open"}}) {
            VERIFY_HAS(values(QString("move terrain=") + terrain), QString("counts_as=") + going);
        }
    }

    void theEmbankmentCoversOnlyAgainstFireFromAcrossAndAway() {
        const QString volley = "fire range=2 target.cover=embankment ";
        VERIFY_HAS(values(volley), "shelter=medium-works");
        VERIFY_HAS(values(volley + "across_tracks=no"), "shelter=open");
        VERIFY_HAS(values(volley + "firer.cover=embankment"), "shelter=open");
        VERIFY_HAS(values(volley + "both_at_tracks=yes"), "shelter=open");
        VERIFY_HAS(values("melee defender.cover=embankment"), "defender_column=7");
    }

    void theWorksFaceOneWay() {
        for (const QString cover : {"medium-works", "redan"}) {
            VERIFY_HAS(values("fire range=5 target.cover=" + cover), "shelter=medium-works");
            VERIFY_HAS(values("fire range=5 from_behind=yes target.cover=" + cover), "shelter=open");
        }
    }

    void infantryInRedansAreSkirmishers() {
        for (const auto& [line, wanted] : {std::pair{"fire range=5 firer.%1", "fire_points=15"},
                                           {"fire range=5 target.%1", "column=5"},
                                           {"melee defender.%1", "defender_points=10"},
                                           {"move unit.%1", "distance=9"}}) {
            VERIFY_HAS(values(QString(line).arg("formation=skirmish")), wanted);
            VERIFY_HAS(values(QString(line).arg("cover=redan")), wanted);
        }
        const CliGame game("newbern", Opened::Once);
        VERIFY_CONTAINS(game.text("set 26th-north-carolina cover=redan"), "needs 5 of them");
        VERIFY_CONTAINS(game.text("set brem cover=redan"), "needs 3 of them");
    }

    void bringsEveryoneOnInTime() {
        const CliGame game("newbern", Opened::Once);
        VERIFY_HAS(game.fields("23rd-massachusetts"), "presence=on-table");
        VERIFY_HAS(game.fields("21st-massachusetts"), "presence=waiting figures=35");
        game("next");
        VERIFY_CONTAINS(game.text("log"), "Reno's Brigade enters from the south along the railroad");
        VERIFY_CONTAINS(game.text("log"), "Parke's Brigade enters from the south along the Beaufort-Newbern road");
        VERIFY_HAS(game.fields("4th-rhode-island"), "presence=on-table");
        QCOMPARE(game.due("reserve-entry"), QStringList{"24-pounder-section"});
        VERIFY_CONTAINS(game.refusal("next --roll"), "needs an answer");
        game("do reserve-entry");
        game("next --turn");
        QCOMPARE(game.due("reserve-entry"), QStringList{"2nd-north-carolina-cavalry"});
        game("next --turn --skip");
        game("do reserve-entry");
        VERIFY_HAS(game.fields("2nd-north-carolina-cavalry"), "presence=on-table");
        const auto told = game.text("log --full --for union") + game.text("show --for union");
        QVERIFY(!told.contains("Carolina") && !told.contains("pounder") && !told.contains("Branch"));
    }

    void givesHalfAsManyDummiesAsRealCounters() {
        QMap<QString, int> counters;
        for (const QJsonValue subject : CliGame("newbern", Opened::Once)("show").value("subjects").toArray()) {
            if (subject["kind"] == "marker") {
                ++counters[subject["side"].toString() + (subject["fields"]["stands_for"].isNull() ? " dummy" : "")];
            }
        }
        const QMap<QString, int> wanted{
            {"union", 15}, {"union dummy", 7}, {"confederate", 11}, {"confederate dummy", 5}};
        QCOMPARE(counters, wanted);
    }

    void haltsOnlyTheUnionAtFortyPerCent() {
        const CliGame game("newbern", Opened::Once);
        // 13 regiments, 4 sections and officers worth 10, against 8, 7 and 4.
        VERIFY_CONTAINS(game.text("show"), "Union: 0 of 40 critical points lost (halts at 16, retreats at 24)");
        VERIFY_CONTAINS(game.text("show"), "Confederate: 0 of 27 critical points lost (retreats at 16)");
        for (const QString id : {"reno-brigade", "burnside", "foster", "branch", "brem", "latham", "26th"}) {
            game("set " + id + " presence=removed");
        }
        VERIFY_CONTAINS(game.refusal("do charge 23rd 33rd 2"), "16 critical points and may not attack");
        VERIFY_CONTAINS(game.text("do move 23rd"), "may not advance");
        VERIFY_HAS(game.fields("confederate"), "points_lost=12");
        VERIFY_HAS(game("do charge 33rd 23rd 2"), "outcome=reaches");
    }

    void givesEachResult_data() {
        QTest::addColumn<QStringList>("lost");
        QTest::addColumn<QString>("verdict");
        // Branch 4, the batteries 6 and three regiments make 16. Reno's and Parke's brigades are 10 each.
        const QStringList grey14{"branch", "brem", "latham", "26th", "33rd"};
        const QStringList grey16 = grey14 + QStringList{"35th"};
        const QStringList blue15{"reno-brigade", "burnside", "rifled-section"};
        const QStringList blue16{"reno-brigade", "burnside", "foster"};
        const QStringList blue24{"reno-brigade", "parke-brigade", "burnside"};
        QTest::newRow("still fighting") << grey14 + blue16 << "null";
        QTest::newRow("major") << grey16 + blue15 << "union-major";
        QTest::newRow("minor") << grey16 + blue16 << "union-minor";
        QTest::newRow("Union beaten") << blue24 << "confederate-victory";
        QTest::newRow("both at once") << grey16 + blue24 << "confederate-victory";
    }

    void givesEachResult() {
        QFETCH(const QStringList, lost);
        QFETCH(const QString, verdict);
        const CliGame game("newbern", Opened::Once);
        game("next");
        for (const auto& id : lost) {
            game("set " + id + " presence=removed");
        }
        game("next --skip");
        VERIFY_HAS(game("show"), "result=" + verdict);
    }

    void eitherSideMayGiveUp() {
        for (const auto& [side, verdict] :
             {std::pair{"union", "confederate-victory"}, {"confederate", "union-major"}}) {
            const CliGame game("newbern", Opened::Once);
            game(QString("do give-up ") + side);
            VERIFY_HAS(game("show"), QString("result=") + verdict);
        }
    }
};

BREVET_TEST(NewbernTest)

} // namespace brevet::tests

#include "newbern_test.moc"
