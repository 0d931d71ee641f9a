#include "tests/support/app/cli.h"

namespace brevet::tests {

class FieldMoraleTest : public QObject {
    Q_OBJECT

    static QJsonObject morale(const QString& inputs) { return cli("calc deadly-field morale " + inputs); }

private Q_SLOTS:
    void addsUpTheMmp_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<int>("mmp");
        const QList<std::pair<const char*, int>> cases{{"unit.quality=elite", 3},
                                                       {"unit.quality=veteran", 4},
                                                       {"unit.quality=trained", 5},
                                                       {"unit.quality=green", 6},
                                                       {"unit.formation=disorder", 6},
                                                       {"enemy_near=yes", 5},
                                                       {"supports=1", 3},
                                                       {"supports=2", 2},
                                                       {"supports=3", 2},
                                                       {"unit.leader_benefit=2", 2},
                                                       {"unit.empty_muskets=yes", 3},
                                                       {"unit.cover=heavy-works enemy_near=yes", 1},
                                                       {"unit.cover=heavy-works unit.quality=elite", 0},
                                                       {"unit.cover=heavy-works from_behind=yes cause=infantry", 4},
                                                       {"unit.cover=farm cause=infantry", 3},
                                                       {"unit.cover=farm cause=artillery", 3},
                                                       {"unit.cover=orchard cause=infantry", 3},
                                                       {"unit.cover=orchard cause=artillery", 4},
                                                       {"flank=yes", 7}};
        for (const auto& [inputs, mmp] : cases) {
            QTest::newRow(inputs) << inputs << mmp;
        }
    }

    void addsUpTheMmp() {
        QFETCH(QString, inputs);
        QTEST(morale(inputs)["values"].toObject()["mmp"].toInt(), "mmp");
    }

    void passesAboveTheMmp() {
        VERIFY_HAS(morale("--dice 2,3"), "outcome=passes house=yes");
        VERIFY_HAS(morale("--dice 2,2"), "outcome=shaken");
        // Of 36 throws one is a 2, and five are a 3 or a 4.
        VERIFY_HAS(morale("--odds")["outcomes"], "passes=5/6 shaken=5/36 routs=1/36");
    }

    void dropsALevelForEachFailure() {
        VERIFY_HAS(morale("unit.morale=shaken --dice 2,2"), "outcome=routs");
        VERIFY_HAS(morale("unit.morale=routed --dice 2,2"), "outcome=breaks");
    }

    void obeysTheNaturalRolls() {
        VERIFY_HAS(morale("unit.cover=heavy-works --dice 1,1"), "outcome=routs");
        VERIFY_HAS(morale("unit.quality=green unit.morale=routed unit.formation=disorder flank=yes --dice 6,6"),
                   "outcome=rallies");
    }

    void ralliesOneLevelAtATime() {
        const CliGame game("new-market-heights pickets=no");
        game("do morale 4th-texas --dice 1,1");
        VERIFY_HAS(game.fields("4th-texas"), "morale=routed formation=disorder cover=open");
        VERIFY_CONTAINS(game.refusal("do form 4th-texas line"), "must rally first");
        VERIFY_HAS(game("do rally 4th-texas --dice 3,4"), "outcome=fails");
        VERIFY_CONTAINS(game("do rally 4th-texas --dice 4,4")["summary"].toString(), "still shaken");
        game("do rally 4th-texas --dice 4,4");
        VERIFY_HAS(game.fields("4th-texas"), "morale=good");
        VERIFY_CONTAINS(game.refusal("do rally 4th-texas"), "needs no rallying");
    }

    void countsLossesButNotASplitAsHalfStrength() {
        const CliGame game("new-market-heights");
        game("split 36th-usct name=Detachment");
        VERIFY_HAS(game("do morale 36th-usct / 6 5")["values"], "mmp=4");
        VERIFY_HAS(game("do morale detachment / 6 5")["values"], "mmp=4");
        game("set detachment figures=2");
        VERIFY_HAS(game("do morale detachment / 6 5")["values"], "mmp=6");
    }

    void losesTheBenefitWithTheLeader() {
        const CliGame game("new-market-heights");
        game("do attach draper 5th-usct");
        VERIFY_HAS(game.fields("5th-usct"), "leader_benefit=1");
        VERIFY_HAS(game("do leader-casualty draper --odds")["outcomes"], "killed=1/36 wounded=1/18 unhurt=11/12");
        game("do leader-casualty draper --dice 1,2");
        VERIFY_HAS(game.fields("5th-usct"), "leader_benefit=0");
        VERIFY_HAS(game.fields("draper"), "presence=removed");
    }
};

BREVET_TEST(FieldMoraleTest)

} // namespace brevet::tests

#include "morale_test.moc"
