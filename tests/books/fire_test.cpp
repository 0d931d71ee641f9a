#include "app/library/library.h"
#include "rules/core/spelling.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class FieldFireTest : public QObject {
    Q_OBJECT

    static QJsonObject fire(const QString& inputs) { return cli("calc deadly-field fire " + inputs); }

    /// The mean loss, from the exact odds.
    static double meanLoss(const QString& inputs) {
        const auto chances = fire(inputs + " --odds")["values"].toObject()["loss"].toObject();
        double mean = 0;
        for (const auto& loss : chances.keys()) {
            const auto parts = chances[loss].toString().split('/');
            mean += loss.toDouble() * parts.front().toDouble() / parts.value(1, "1").toDouble();
        }
        return mean;
    }

    const QString guns = "firer.arm=artillery ";

private Q_SLOTS:
    void givesWorksTheirPrintedModifiersInAnyFormation() {
        for (const QString formation : {"line", "disorder", "extended-line", "skirmish"}) {
            VERIFY_HAS(fire("range=2 firer.cover=heavy-works target.cover=heavy-works firer.formation=" + formation +
                            " target.formation=" + formation)["values"],
                       "firer_drm=2 target_drm=-4");
        }
        VERIFY_HAS(fire(guns + "range=2 target.arm=artillery target.cover=heavy-works")["values"], "target_drm=-4");
        VERIFY_HAS(fire("range=2 target.cover=heavy-works from_behind=yes")["values"], "target_drm=0");
    }

    void givesFarmsAndOrchardsTheirPrintedModifiers() {
        VERIFY_HAS(fire("range=2 target.cover=farm")["values"], "target_drm=-3");
        VERIFY_HAS(fire(guns + "range=2 target.cover=farm")["values"], "target_drm=-1");
        VERIFY_HAS(fire("range=2 target.cover=orchard")["values"], "target_drm=-1");
        VERIFY_HAS(fire(guns + "range=2 target.cover=orchard")["values"], "target_drm=0");
        VERIFY_HAS(fire("range=2 target.cover=farm from_behind=yes")["values"], "target_drm=-3");
    }

    void halvesFireFromInsideAFarmOrTown() {
        for (const QString cover : {"farm", "town"}) {
            const auto inside = "range=2 firer.cover=" + cover;
            VERIFY_HAS(fire(inside)["values"], "fire_points=3");
            VERIFY_HAS(fire(inside + " firer.on_edge=yes")["values"], "fire_points=6");
            VERIFY_HAS(fire(inside + " same_farm=yes target.cover=" + cover)["values"], "fire_points=6");
        }
    }

    void takesADieOffAreaFire() {
        const auto battery = guns + "firer.weapon=parrott-20 range=22 --time 15:00 ";
        VERIFY_HAS(fire(battery + "firer.level=3")["values"], "dice=2");
        VERIFY_HAS(fire(battery + "firer.level=2")["values"], "dice=1");
        VERIFY_HAS(fire(battery + "firer.firing=1"), "outcome=no-fire");
    }

    void usesTheRulesOfSight() {
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=5 obstacle=farm beyond=3"), "no line of sight");
        const QString woods = "range=2 firer.cover=light-woods target.cover=light-woods --dice ";
        VERIFY_HAS(fire(woods + "2")["values"], "dice=3");
        VERIFY_HAS(fire(woods + "1")["values"], "dice=2");
    }

    void neverDoesWorseWithMoreMen() {
        double before = 0;
        for (int figures = 1; figures <= 12; ++figures) {
            const double mean = meanLoss(QString("range=1 firer.figures=%1").arg(figures));
            QVERIFY2(mean >= before, qPrintable(QString::number(figures)));
            before = mean;
        }
        QVERIFY(before > 1);
    }

    void neverDoesWorseWithABetterRoll() {
        QString losses;
        for (int face = 1; face <= 6; ++face) {
            losses += QString::number(
                fire(QString("range=1 --dice %1,%1,%1,%1").arg(face))["values"].toObject()["loss"].toInt());
        }
        QCOMPARE(losses, "001223");
    }

    void neverDoesWorseAtShorterRange() {
        const auto book = openBook("deadly-field");
        const auto* factors = findById(book->charts, "fire_factor");
        for (std::size_t weapon = 0; weapon < factors->rows.headings.size(); ++weapon) {
            const auto cell = [&](const char* chart, std::size_t column) {
                return findById(book->charts, chart)->at(weapon, column).value.number();
            };
            const auto* name = factors->rows.headings[weapon].id.c_str();
            QVERIFY2(cell("fire_factor", 0) >= cell("fire_factor", 1) &&
                         cell("fire_factor", 1) >= cell("fire_factor", 2),
                     name);
            for (std::size_t scale = 0; scale < 3; ++scale) {
                QVERIFY2(cell("close_range", scale) <= cell("normal_range", scale) &&
                             cell("normal_range", scale) < cell("long_range", scale),
                         name);
            }
        }
    }

    void letsRifledGunsOutreachTheHighestGround() {
        for (const auto& [scale, sight] : {std::pair{"10mm", 28}, {"15mm", 32}, {"25mm", 36}}) {
            VERIFY_HAS(fire(guns + QString("firer.weapon=ordnance-rifle firer.level=5 range=%1 --scale %2")
                                       .arg(sight + 1)
                                       .arg(scale))["values"],
                       "sighting=area-fire");
        }
    }

    void pacesAFirefight() {
        // Three dice at normal range: of 216 throws, 98 score 11 to 15 and 10 score more.
        QCOMPARE(meanLoss("range=2"), (98 + 2 * 10) / 216.0);
    }

    void remindsOfCanisterOnlyAtCloseRange() {
        QCOMPARE(fire(guns + "range=2")["reminders"].toArray().size(), 1);
        QCOMPARE(fire(guns + "range=2.5")["reminders"].toArray().size(), 0);
    }

    void refusesWhatTheRulesForbid() {
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=-3"), "range");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=7.5"), "out of range");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=2 " + guns + "firer.formation=limbered"), "limbered");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=2 firer.morale=routed"), "routed");
        const CliGame game("new-market-heights pickets=no");
        VERIFY_CONTAINS(game.refusal("do fire 5th-usct 4th-usct 2"), "same side");
        VERIFY_CONTAINS(game.refusal("do fire 2nd-georgia 4th-usct 2"), "not yet arrived");
    }

    void changesTheRosterAndMakesChecksDue() {
        const CliGame game("new-market-heights pickets=no");
        game.untilTime("05:00");
        game("do attach draper 5th-usct");
        VERIFY_HAS(game("do fire 4th-texas 5th-usct 2 --dice 3,3,2"), "outcome=hit");
        VERIFY_HAS(game.fields("5th-usct"), "figures=5");
        VERIFY_HAS(game.fields("4th-texas"), "reacted=yes actions=0");
        QCOMPARE(game.due("morale"), QStringList{"5th-usct"});
        QCOMPARE(game.due("leader-casualty"), QStringList{"draper"});
    }

    void silencesABatterySectionBySection() {
        const CliGame game("new-market-heights pickets=no");
        game.untilTime("05:00");
        const QString volley = "do fire 5th-usct rockbridge 1 --dice ";
        VERIFY_CONTAINS(game(volley + "4,4,4,3")["summary"].toString(), "2 sections in action, with 3 gunners");
        game(volley + "4,4,4,3");
        VERIFY_HAS(game.fields("rockbridge"), "sections=1 crew_lost=0");
        const auto last = game(volley + "6,6,6,6");
        VERIFY_CONTAINS(last["summary"].toString(), "destroyed");
        VERIFY_CONTAINS(last["warnings"].toArray().first().toString(), "both its actions");
        VERIFY_HAS(game.fields("rockbridge"), "presence=removed");
        QVERIFY(game.due("morale").isEmpty());
    }

    void firesAWholeBrigadeInOneEntry() {
        const CliGame game("new-market-heights pickets=no");
        game.untilTime("05:00");
        QCOMPARE(game("do fire draper-brigade 4th-texas 2")["dice"].toArray().size(), 9);
        VERIFY_HAS(game.fields("38th-usct"), "actions=1");
        game("undo");
        VERIFY_HAS(game.fields("5th-usct"), "actions=0");
    }
};

BREVET_TEST(FieldFireTest)

} // namespace brevet::tests

#include "fire_test.moc"
