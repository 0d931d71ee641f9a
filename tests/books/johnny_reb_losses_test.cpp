#include "app/library/library.h"
#include "rules/core/spelling.h"
#include "rules/play/odds.h"
#include "rules/play/transition.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class JohnnyRebLossesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLossHasItsOwnOfficersRoll() {
        const CliGame game("newbern hidden_movement=no");
        game.untilTime("07:30");
        game("do attach branch 7th-north-carolina");
        // Six of thirty figures are a stand. Rifle muskets are at normal range at 5 inches, and close at 2.
        game("do fire 23rd-massachusetts 7th-north-carolina 5 --result loss=6");
        game("do fire 24th-massachusetts 7th-north-carolina 2 --result loss=6");
        QCOMPARE(game.due("officer-casualty"), QStringList({"branch", "branch"}));
        VERIFY_HAS(game("do officer-casualty --dice 5"), "outcome=unhurt");
        VERIFY_HAS(game("do officer-casualty --dice 5"), "outcome=hit");
        game("undo");
        game("undo");
        VERIFY_HAS(game("do officer-casualty branch close --dice 4")["values"], "hit_on=5");
        VERIFY_HAS(game("do officer-casualty --dice 4")["values"], "hit_on=6");
    }

    void anOfficersRollGoesWithItsOwnVolley() {
        for (const int struck : {0, 1}) {
            const CliGame game("newbern hidden_movement=no");
            game.untilTime("07:30");
            game("do attach branch 7th-north-carolina");
            const QList volleys{game("do fire 23rd-massachusetts 7th-north-carolina 5 --result loss=6"),
                                game("do fire 24th-massachusetts 7th-north-carolina 2 --result loss=6")};
            game("do officer-casualty --dice 1");
            game("do officer-casualty --dice 6");
            game(QString("strike %1").arg(volleys[struck]["entry"].toInt()));
            VERIFY_HAS(game.fields("branch"), struck == 0 ? "presence=removed" : "presence=on-table");
            QCOMPARE(game.due("officer-casualty"), QStringList());
        }
    }

    void aChangeOfFormationInSetUpIsNoMove() {
        const CliGame game("newbern");
        game("do form 23rd-massachusetts column");
        VERIFY_HAS(game.fields("23rd-massachusetts"), "formation=column moved=no");
    }

    void forrestsFallLeavesTheChecksForLosses() {
        for (const bool phaseHasEnded : {false, true}) {
            const CliGame game("brices-cross-roads hidden_movement=no");
            game.untilTime("09:30");
            game("next --skip");
            game("do fire waring-1 lyon-2 5 --result loss=4");
            if (phaseHasEnded) {
                game("next");
            }
            game("do officer-casualty forrest close --dice 6");
            if (!phaseHasEnded) {
                for (const auto& unit : game.due("morale")) {
                    game("do morale " + unit + " --dice 6,6");
                }
                game("next");
            }
            QCOMPARE(game.due("morale").count("lyon-2"), phaseHasEnded ? 2 : 1);
        }
    }

    void aDetachmentAddsNoPoints() {
        const CliGame game("newbern");
        // 8 regiments at 2 points, 7 gun sections at 1 and Branch at 4.
        game("split 26th-north-carolina stands=1 name=Picket");
        game("split brems-battery sections=1 name=Section");
        VERIFY_HAS(game.fields("26th-north-carolina"), "figures=28");
        VERIFY_HAS(game.fields("picket"), "figures=7");
        VERIFY_HAS(game.fields("confederate"), "points=27");
        game("set picket presence=removed");
        VERIFY_HAS(game.fields("confederate"), "points_lost=0");
        game("do reveal brems-battery");
        VERIFY_HAS(game.roster("--for union")["confederate"], "points=27");
        game("do reveal section");
        VERIFY_HAS(game.roster("--for union")["confederate"], "points=27");
        game("set section presence=removed");
        VERIFY_HAS(game.fields("confederate"), "points=27 points_lost=1");
    }

    void gunsThatLoseAMeleeAreTaken() {
        for (const QString hits : {"1", "9"}) {
            const CliGame game("newbern hidden_movement=no");
            game.untilTime("07:30");
            game("do melee 23rd-massachusetts brems-battery --result defender_hits=0 --result attacker_hits=" + hits);
            VERIFY_HAS(game.fields("brems-battery"), "presence=removed");
        }
    }

    /// Strength, quality and morale only ever help, so the least of each stands for the rest.
    void noLegalVolleyIsHopeless() {
        const auto book = openBook("johnny-reb");
        const auto state = calculatorState(*book, "", book->startTime);
        const auto optionsOf = [&](const char* choice) { return idsOf(book->typeNamed(choice).choice->options); };
        int legal = 0;
        const auto weigh = [&](Inputs inputs) {
            inputs.insert(
                {{"firer.firing", "1"}, {"firer.quality", "militia"}, {"firer.morale", "shaken"}, {"moving", "yes"}});
            try {
                const auto odds = oddsOf(*book, state, {"fire", inputs});
                QVERIFY(findById(odds.outcomes, "hit")->chance.toDouble() > 0);
                ++legal;
            } catch (const Refusal& refusal) {
                QVERIFY2(refusal.overrulable, refusal.what());
            }
        };
        for (const auto& formation : optionsOf("formation")) {
            for (const auto& cover : optionsOf("cover")) {
                weigh({{"range", "15"}, {"target.formation", formation}, {"target.cover", cover}});
            }
            for (const auto& weapon : optionsOf("weapon")) {
                // These fall in every band of every weapon.
                for (const auto* range : {"1", "2", "3", "4", "8", "22", "26"}) {
                    for (const auto* arm : {"infantry", "artillery"}) {
                        weigh({{"range", range},
                               {"firer.arm", arm},
                               {"firer.weapon", weapon},
                               {"firer.formation", formation},
                               {"target.formation", "unlimbered"},
                               {"target.cover", "heavy-works"}});
                    }
                }
            }
        }
        QVERIFY(legal > 500);
    }
};

BREVET_TEST(JohnnyRebLossesTest)

} // namespace brevet::tests

#include "johnny_reb_losses_test.moc"
