#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Every printed figure and special rule of Brice's Cross Roads.
class BricesTest : public QObject {
    Q_OBJECT

    static QJsonObject calc(const QString& line) { return cli("calc brices-cross-roads " + line); }

    /// "15 elite repeating-carbine" for each numbered unit of the brigade.
    static QString unitsOf(const QMap<QString, QJsonObject>& all, const QString& brigade) {
        QStringList units;
        for (int number = 1; all.contains(brigade + '-' + QString::number(number)); ++number) {
            const auto unit = all[brigade + '-' + QString::number(number)];
            units << QString("%1 %2 %3")
                         .arg(unit["figures"].toInt() + unit["sections"].toInt())
                         .arg(unit["quality"].toString(), unit["weapon"].toString());
        }
        return units.join(", ").replace("breech-loading-carbine", "BLC").replace("rifle-musket", "RM");
    }

    static QString everythingFor(const CliGame& game, const QString& side) {
        const auto flags = " --json --for " + side;
        return game.text("show" + flags) + game.text("due" + flags) + game.text("log --full" + flags);
    }

private Q_SLOTS:
    void listsThePrintedUnits() {
        const auto all = CliGame("brices-cross-roads", Opened::Once).roster();
        QCOMPARE(unitsOf(all, "waring"), "15 elite repeating-carbine, 15 average BLC, 15 average BLC, 20 green BLC, "
                                         "20 elite repeating-carbine, 2 average mountain-howitzer");
        QCOMPARE(unitsOf(all, "winslow"), "15 elite BLC, 15 average BLC, 15 average BLC, 15 average poor-carbine, "
                                          "1 average james-6, 1 average james-12, 1 average napoleon");
        const QString five = "20 elite RM, 20 average RM, 20 average RM, 20 average RM, 20 green RM, ";
        QCOMPARE(unitsOf(all, "wilkin"), five + "1 average ordnance-rifle, 1 average napoleon");
        QCOMPARE(unitsOf(all, "hoge"), five + "1 average james-6");
        QCOMPARE(unitsOf(all, "bouton"), "25 average RM, 25 average RM, 1 average james-6");
        QCOMPARE(unitsOf(all, "lyon"), "20 elite RM, 20 elite RM, 15 average RM, 10 elite repeating-carbine");
        QCOMPARE(unitsOf(all, "rucker"), "20 elite BLC, 15 elite BLC, 15 average BLC");
        QCOMPARE(unitsOf(all, "johnson"), "25 average BLC, 15 average BLC");
        QCOMPARE(unitsOf(all, "bell"), "25 average RM, 25 average RM, 25 green RM, 25 elite BLC, 1 elite smoothbore-6, "
                                       "1 elite smoothbore-6, 1 elite parrott-10, 1 elite howitzer-12");
        VERIFY_HAS(all["lyon-4"], "formation=mounted");
        VERIFY_HAS(all["bell-4"], "formation=mounted");
    }

    void haltedConfederatesMayStillMove() {
        const CliGame game("brices-cross-roads", Opened::Once);
        for (const auto* unit : {"lyon-1", "lyon-2", "lyon-3", "lyon-4", "rucker-1", "rucker-2", "rucker-3", "bell-1",
                                 "bell-2", "bell-3", "bell-4", "lyon", "rucker"}) {
            game(QString("set %1 presence=removed").arg(unit));
        }
        const auto standing = game.text("show");
        VERIFY_CONTAINS(standing, "May not attack: Confederate");
        VERIFY_LACKS(standing, "May not advance");
    }

    void listsThePrintedOfficers() {
        const auto all = CliGame("brices-cross-roads", Opened::Once).roster();
        for (const auto* id : {"waring", "winslow", "wilkin", "hoge", "bouton", "lyon", "rucker", "johnson", "bell"}) {
            VERIFY_HAS(all[id], "benefit=1 worth=2 guns_only=no");
        }
        VERIFY_HAS(all["sturgis"], "benefit=1 worth=4");
        VERIFY_HAS(all["grierson"], "benefit=2 worth=3");
        VERIFY_HAS(all["mcmillen"], "benefit=1 worth=3");
        VERIFY_HAS(all["fitch"], "benefit=1 worth=1 guns_only=yes");
        VERIFY_HAS(all["forrest"], "benefit=2 worth=5");
        VERIFY_HAS(all["buford"], "benefit=1 worth=3");
        VERIFY_HAS(all["morton"], "benefit=1 worth=2 guns_only=yes");
    }

    void keepsThePrintedTotalsAndThresholdsInView() {
        const CliGame game("brices-cross-roads", Opened::Once);
        for (const auto& [side, figures] : {std::pair{"union", 395}, {"confederate", 255}}) {
            int total = 0;
            for (const QJsonValue subject : game("show").value("subjects").toArray()) {
                total += subject["side"] == side ? subject["fields"]["figures"].toInt() : 0;
            }
            QCOMPARE(total, figures);
        }
        VERIFY_CONTAINS(game.text("show --for union"),
                        "Union: 0 of 71 critical points lost (halts at 28, retreats at 43)");
        VERIFY_CONTAINS(game.text("show --for union"),
                        "Confederate: 0 of 48 critical points lost (halts at 24, retreats at 29)");
    }

    void theConfederatesMayNotAttackAtHalfTheirPoints() {
        const CliGame game("brices-cross-roads", Opened::Once);
        // Rucker 8, Johnson 6, Buford 3, Lyon 2, two regiments and a section.
        for (const QString id : {"rucker-brigade", "johnson-brigade", "buford", "lyon", "lyon-2", "lyon-3"}) {
            game("set " + id + " presence=removed");
        }
        VERIFY_HAS(game("do charge lyon-1 waring-1 2 --odds")["outcomes"], "reaches=1");
        game("set bell-5 presence=removed");
        VERIFY_HAS(game.fields("confederate"), "points_lost=24");
        VERIFY_CONTAINS(game.refusal("do charge lyon-1 waring-1 2"), "may not attack");
    }

    void aForcedMarchArrivesOnARisingRollAndStraggles() {
        const CliGame game("brices-cross-roads force_march=yes", Opened::Once);
        game.skipTo("10:45");
        QVERIFY(game.due("infantry-arrival").isEmpty());
        game.skipTo("11:00");
        VERIFY_HAS(game("do infantry-arrival subject=union --dice 2"), "outcome=delayed");
        game.skipTo("11:15");
        VERIFY_HAS(game("do infantry-arrival subject=union --odds")["outcomes"], "arrives=1/3");
        game("do infantry-arrival subject=union --dice 2");
        QCOMPARE(game.due("straggling"), QStringList({"wilkin-1", "wilkin-2", "wilkin-3", "wilkin-4", "wilkin-5"}));
        VERIFY_HAS(game("do straggling subject=wilkin-1 --odds").value("values")["stands_lost"], "0=1/6 1=2/3 2=1/6");
        game("do straggling subject=wilkin-brigade --dice 1,5,6,2,2");
        const auto all = game.roster();
        VERIFY_HAS(all["wilkin-1"], "stands=5 figures=20 formation=column");
        VERIFY_HAS(all["wilkin-2"], "stands=4 figures=16");
        VERIFY_HAS(all["wilkin-3"], "stands=3 figures=12");
        VERIFY_HAS(all["sturgis"], "presence=on-table");
        VERIFY_HAS(all["mcmillen"], "presence=on-table");
        VERIFY_HAS(all["hoge-1"], "presence=waiting");
        // Average 4, in column +1, and +3 for two stands, as for casualties.
        VERIFY_HAS(game("do morale wilkin-3 --odds").value("values")["morale_point"], "8=1");

        game("do order-of-march bouton-brigade");
        game.skipTo("11:30");
        QCOMPARE(game.due("straggling"), QStringList({"bouton-1", "bouton-2"}));
        game("do straggling subject=bouton-1 --dice 6");
        VERIFY_HAS(game.fields("bouton-1"), "stands=3 figures=15");
        game("do order-of-march hoge-brigade hold=yes");
        game.skipTo("11:45");
        VERIFY_HAS(game.fields("hoge-1"), "presence=waiting");
        game("do order-of-march hoge-brigade");
        QCOMPARE(game.due("straggling").size(), 5);
    }

    void anOrdinaryMarchArrivesFromOneAndDrinkTellsEachHour() {
        const CliGame game("brices-cross-roads", Opened::Once);
        game.skipTo("11:45");
        QVERIFY(game.due("inebriation").isEmpty());
        game.skipTo("12:00");
        VERIFY_HAS(game("do inebriation subject=sturgis --odds")["outcomes"],
                   "blasted=1/3 under-the-influence=1/3 unimpaired=1/3");
        VERIFY_HAS(game("do inebriation subject=sturgis --dice 4"), "outcome=under-the-influence");
        VERIFY_HAS(game("do inebriation subject=mcmillen --dice 5"), "outcome=unimpaired");
        VERIFY_HAS(game.fields("sturgis"), "benefit=0");
        game.skipTo("12:45");
        QVERIFY(game.due("inebriation").isEmpty() && game.due("infantry-arrival").isEmpty());
        game.skipTo("13:00");
        VERIFY_HAS(game("do inebriation subject=sturgis --dice 3"), "outcome=blasted");
        VERIFY_HAS(game("do infantry-arrival subject=union --odds")["outcomes"], "arrives=1/6");
        game("do infantry-arrival subject=union --dice 1");
        QVERIFY(game.due("straggling").isEmpty());

        VERIFY_HAS(game("do officer-move mcmillen")["values"], "distance=20");
        VERIFY_HAS(game("do officer-move sturgis")["values"], "distance=10");
        VERIFY_HAS(game("do officer-casualty mcmillen band=long --dice 6"), "outcome=unhurt");
        VERIFY_HAS(game("do officer-casualty sturgis band=long --dice 5"), "outcome=hit");
        VERIFY_HAS(game.fields("union"), "points_lost=4");
        game.skipTo("14:00");
        QCOMPARE(game.due("inebriation"), QStringList{"mcmillen"});
    }

    void brigadesRideInAndDismount() {
        const CliGame game("brices-cross-roads", Opened::Once);
        game("next");
        VERIFY_HAS(game("do brigade-entry subject=rucker-brigade --dice 3"), "outcome=arrives");
        VERIFY_HAS(game("do brigade-entry subject=johnson-brigade --dice 4"), "outcome=delayed");
        const auto allowance = [&](const QString& unit) { return game("do move " + unit).value("values"); };
        VERIFY_HAS(allowance("rucker-1"), "distance=16");
        VERIFY_HAS(allowance("winslow-1"), "distance=16");
        VERIFY_HAS(allowance("waring-1"), "distance=6");
        game.skipTo("09:45");
        QCOMPARE(game.due("brigade-entry"), QStringList{"johnson-brigade"});
        VERIFY_HAS(allowance("rucker-1"), "distance=6");
        VERIFY_HAS(allowance("winslow-1"), "distance=6");
        VERIFY_CONTAINS(game.refusal("do form rucker-1 formation=mounted"), "fights on foot");
    }

    void bellArrivesWholeOrSendsARegimentRoundInSecret() {
        const CliGame whole("brices-cross-roads", Opened::Once);
        const CliGame flank("brices-cross-roads bell_flank=yes flank_gun=parrott", Opened::Once);
        for (const auto* game : {&whole, &flank}) {
            game->skipTo("11:30");
            VERIFY_HAS(game->fields("bell-1"), "presence=waiting");
            game->skipTo("12:00");
        }
        for (const auto* id : {"bell-1", "bell-4", "bell-7", "buford", "morton"}) {
            VERIFY_HAS(whole.fields(id), "presence=on-table");
        }
        const auto all = flank.roster();
        VERIFY_HAS(all["bell-3"], "presence=on-table");
        VERIFY_HAS(all["bell-8"], "presence=on-table");
        VERIFY_HAS(all["bell-4"], "presence=waiting");
        VERIFY_HAS(all["bell-7"], "presence=waiting");
        QVERIFY(flank.due("flank-arrival").isEmpty());
        VERIFY_CONTAINS(flank.refusal("do flank-plan flank=no"), "no longer");

        whole.skipTo("12:15");
        flank.skipTo("12:15");
        VERIFY_HAS(flank("do flank-arrival subject=bell-4 --dice 4"), "outcome=delayed");
        whole.skipTo("12:30");
        flank.skipTo("12:30");
        QCOMPARE(everythingFor(flank, "union"), everythingFor(whole, "union"));
        VERIFY_HAS(flank("do flank-arrival subject=bell-4 --dice 3"), "outcome=arrives");
        VERIFY_HAS(flank.fields("bell-4"), "presence=on-table formation=mounted");
        VERIFY_HAS(flank.fields("bell-7"), "presence=on-table");
        QCOMPARE(everythingFor(flank, "union"), everythingFor(whole, "union"));
    }

    void hidesEachArmyAmongTwelveDummies() {
        const CliGame game("brices-cross-roads", Opened::Once);
        game("next");
        game("do brigade-entry subject=rucker-brigade --dice 1");
        QMap<QString, int> dummies;
        QString lyonsCounter;
        for (const QJsonValue subject : game("show").value("subjects").toArray()) {
            const auto unit = subject["fields"]["stands_for"];
            dummies[subject["side"].toString()] += unit.isNull() ? 1 : 0;
            lyonsCounter = unit == "lyon-2" ? subject["id"].toString() : lyonsCounter;
        }
        QCOMPARE(dummies, (QMap<QString, int>{{"union", 12}, {"confederate", 12}}));
        const auto toldUnion = everythingFor(game, "union");
        const auto toldConfederate = everythingFor(game, "confederate");
        for (const auto* name : {"lyon", "rucker", "johnson", "bell", "buford"}) {
            QVERIFY2(!toldUnion.contains(name, Qt::CaseInsensitive), name);
        }
        for (const auto* name : {"waring", "winslow", "wilkin", "sturgis"}) {
            QVERIFY2(!toldConfederate.contains(name, Qt::CaseInsensitive), name);
        }
        VERIFY_HAS(game("do spot " + lyonsCounter), "outcome=real");
        game("do fire lyon-3 waring-1 4");
        const auto seen = game.roster("--for union");
        QVERIFY(seen.contains("lyon-2") && seen.contains("lyon-3") && !seen.contains("lyon-1"));
    }

    void forrestsMenHaveShotgunsAndTwoColumnsInMelee() {
        VERIFY_HAS(calc("fire lyon-3 waring-2 1")["values"], "weapon=rifle-musket fire_points=22.5");
        VERIFY_HAS(calc("fire lyon-3 waring-2 1 shotguns=yes")["values"], "weapon=shotgun fire_points=45");
        VERIFY_CONTAINS(cliRefusal("calc brices-cross-roads fire waring-2 lyon-3 1 shotguns=yes"), "no shotguns");
        // Fifteen average figures each, which is column 6, and one more for charging.
        VERIFY_HAS(calc("melee lyon-3 waring-2")["values"], "attacker_column=9 defender_column=6");
        VERIFY_HAS(calc("melee waring-2 lyon-3")["values"], "attacker_column=7 defender_column=8");
    }

    void everyConfederateUnitChecksWhenForrestIsShot() {
        const CliGame game("brices-cross-roads", Opened::Once);
        game("do officer-casualty lyon --dice 6");
        QVERIFY(game.due("morale").isEmpty());
        game("do officer-casualty forrest --dice 6");
        QCOMPARE(game.due("morale"), QStringList({"lyon-1", "lyon-2", "lyon-3", "lyon-4"}));
        QVERIFY(game("due --for union")["due"].toArray().isEmpty());
    }

    void treatsTheGroundAsPrinted() {
        for (const auto& [terrain, going] : {std::pair{"scrub", "broken"},
                                             {"muddy-road", "broken"},
                                             {"trail", "open"},
                                             {"road", "open"},
                                             {"cornfield", "open"}}) {
            VERIFY_HAS(calc(QString("move terrain=") + terrain)["values"], QString("counts_as=") + going);
        }
        VERIFY_CONTAINS(cliRefusal("calc brices-cross-roads move terrain=creek"), "cannot be crossed");
        VERIFY_HAS(calc("sight range=5 through=scrub")["values"], "counts_as=rough");
        VERIFY_CONTAINS(cliRefusal("calc brices-cross-roads fire range=5 firer.cover=scrub target.cover=scrub"),
                        "cannot be seen");
        VERIFY_HAS(calc("fire range=5 target.cover=light-fence")["values"], "shelter=heavy-fence");
    }

    void givesEachGradeOfVictory_data() {
        QTest::addColumn<QStringList>("events");
        QTest::addColumn<QString>("verdict");
        // Wilkin's and Hoge's brigades are worth 14 and 13, and Fitch 1.
        const QStringList losses27{"set wilkin-brigade presence=removed", "set hoge-brigade presence=removed"};
        const QStringList losses28 = losses27 + QStringList{"set fitch presence=removed"};
        const QStringList driven{"do driven-back"};
        const QStringList through{"do exit-east winslow-1"};
        QTest::newRow("27 points") << losses27 << "union-tactical";
        QTest::newRow("28 points") << losses28 << "confederate-tactical";
        QTest::newRow("driven back") << driven << "confederate-tactical";
        QTest::newRow("both") << losses28 + driven << "confederate-strategic";
        QTest::newRow("through") << losses28 + through << "union-strategic";
        QTest::newRow("through, but beaten") << losses28 + driven + through << "confederate-strategic";
    }

    void givesEachGradeOfVictory() {
        QFETCH(const QStringList, events);
        QFETCH(const QString, verdict);
        const CliGame game("brices-cross-roads", Opened::Once);
        for (const auto& event : events) {
            game(event);
        }
        game("end");
        VERIFY_HAS(game("show"), "result=" + verdict);
    }
};

BREVET_TEST(BricesTest)

} // namespace brevet::tests

#include "brices_test.moc"
