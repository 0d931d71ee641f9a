#include "tests/support/app/cli.h"

namespace brevet::tests {

/// The worked example of the New Market Heights article: the 5th USCT against the 4th Texas.
class ImpactTest : public QObject {
    Q_OBJECT

    const QString draper =
        "calc deadly-field impact attacker.quality=veteran attacker.figures=6 attacker.formation=disorder attacker.supports=2 "
        "defender.quality=elite defender.figures=6 defender.engaged=2 defender.cover=heavy-works ";

private Q_SLOTS:
    void givesThePrintedResult() {
        const auto result = cli(draper + "attacker.empty_muskets=yes --dice 3,4,5,2");
        VERIFY_HAS(result["values"],
                   "attacker_mmp=2 attacker_fiv=11 defender_mmp=0 defender_fiv=9 margin=2 loss=1 retreat=2");
        VERIFY_HAS(result, "outcome=attacker-wins house=no");
    }

    void saysWhenAHouseValueDecided() {
        const auto result = cli(draper + "--dice 3,4,5,2");
        VERIFY_HAS(result["values"], "attacker_mmp=3 margin=1");
        VERIFY_HAS(result, "house=yes");
        VERIFY_HAS(cli(draper + "attacker.empty_muskets=yes attacker.supports=3 --dice 3,4,5,2"), "house=yes");
    }

    void hasExactOdds() {
        // The attacker leads by 2, and of the 1296 throws of 2d6-2d6, 125 give -2 and 310 give less.
        VERIFY_HAS(cli(draper + "attacker.empty_muskets=yes --odds")["outcomes"],
                   "attacker-wins=287/432 tie=125/1296 defender-wins=155/648");
    }

    void dropsSharedModifiersBeforeTheFloor() {
        VERIFY_HAS(cli(draper + "defender.formation=disorder")["values"], "attacker_mmp=1 defender_mmp=0");
        VERIFY_HAS(cli("calc deadly-field impact attacker.leader_benefit=2 defender.leader_benefit=1")["values"],
                   "attacker_mmp=2 defender_mmp=4");
        VERIFY_HAS(cli("calc deadly-field impact attacker.supports=2 defender.supports=1")["values"],
                   "attacker_mmp=1 defender_mmp=3");
        VERIFY_HAS(cli("calc deadly-field impact attacker.supports=2 defender.supports=2")["values"],
                   "attacker_mmp=3 defender_mmp=4");
    }

    void givesWorksNothingFromBehind() { VERIFY_HAS(cli(draper + "from_behind=yes")["values"], "defender_mmp=3"); }

    void disordersAChargeOverObstacles() {
        for (const QString obstacle : {"abatis", "fraise", "both"}) {
            VERIFY_HAS(cli("calc deadly-field impact obstacle=" + obstacle)["values"], "attacker_mmp=5");
        }
    }

    void takesTheUmpiresModifierAndResult() {
        VERIFY_HAS(cli(draper + "--modifier defender_fiv:+3:Uphill --dice 3,4,5,2")["values"],
                   "defender_fiv=12 margin=-2");
        const auto result = cli(draper + "--result loss=2 --result retreat=5 --dice 3,4,5,2");
        VERIFY_HAS(result["values"], "loss=2 retreat=5");
        VERIFY_HAS(result, "house=no");
    }

    void refusesBadInputByName() {
        VERIFY_CONTAINS(cliRefusal("calc deadly-field impact attacker.quality=vetran"), "veteran");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field impact attacker.figures=4 attacker.engaged=6"),
                        "attacker.engaged can be at most 4");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field impact --dice 7,1,1,1"), "A d6 cannot show 7");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field impact --dice 1,1,1,1,1"), "Too many dice");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field impact atacker.figures=4"), "attacker.figures");
    }
};

BREVET_TEST(ImpactTest)

} // namespace brevet::tests

#include "impact_test.moc"
