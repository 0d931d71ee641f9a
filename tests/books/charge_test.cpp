#include "tests/support/app/cli.h"

namespace brevet::tests {

/// The guided charge, on the ground of the printed example.
class FieldChargeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliGame> game_;

    QJsonObject play(const QString& line) const { return (*game_)(line); }
    QString said(const QString& line) const { return play(line)["summary"].toString(); }

    [[nodiscard]] QStringList owed() const {
        QStringList items;
        for (const QJsonValue item : play("due").value("due").toArray()) {
            items << item["rule"].toString() + ':' + item["subject"].toString();
        }
        return items;
    }

private Q_SLOTS:
    void init() {
        game_ = std::make_unique<CliGame>("new-market-heights pickets=no");
        for (const auto* line : {"next --skip", "next --skip --turn", "roll-all --dice 6,6,6"}) {
            play(line);
        }
    }

    void cleanup() { game_.reset(); }

    void playsThePrintedAssault() {
        play("do attach draper 5th-usct");
        play("do attach bass 4th-texas");
        VERIFY_HAS(
            play(
                "do charge 5th-usct 4th-texas 5 obstacle=both attacker.empty_muskets=yes attacker_supports=36th-usct,38th-usct --dice 3"),
            "outcome=reaches");
        VERIFY_HAS(game_->fields("5th-usct"), "formation=disorder actions=2");
        QCOMPARE(owed(), QStringList{"charge-fire:5th-usct"});
        play("do charge-fire --dice 1,1,2,2");
        VERIFY_HAS(play("do charge-morale --dice 3,3"), "outcome=goes-in");
        play("do charge-concentrate defending=2");
        const auto impact = play("do impact --dice 3,4,3,4");
        VERIFY_HAS(impact["values"], "attacker_mmp=2 defender_mmp=0 attacker_fiv=11 defender_fiv=9 loss=1 retreat=2");
        VERIFY_HAS(impact, "house=no");
        VERIFY_CONTAINS(impact["summary"].toString(), "may not pursue");
        VERIFY_HAS(game_->fields("4th-texas"), "figures=5 formation=disorder cover=open");
        for (const auto* unit : {"5th-usct", "36th-usct", "38th-usct"}) {
            VERIFY_HAS(game_->fields(unit), "formation=disorder cover=heavy-works");
        }
        QCOMPARE(owed(), (QStringList{"morale:4th-texas", "leader-casualty:bass"}));
    }

    void stormedWorksFaceTheWrongWay() {
        VERIFY_HAS(play("do impact 5th-usct 4th-texas --dice 6,6,1,1"), "outcome=attacker-wins");
        const auto odds = [&](const QString& line, const char* total) {
            return play("do fire " + line + " range=2 --odds").value("values")[total].toObject().keys();
        };
        // A veteran in line, firing and fired at, has no modifier of its own.
        QCOMPARE(odds("5th-usct 5th-texas", "firer_drm"), QStringList{"0"});
        QCOMPARE(odds("5th-texas 5th-usct", "target_drm"), QStringList{"0"});
        QCOMPARE(odds("5th-texas 5th-usct from_behind=no", "target_drm"), QStringList{"-4"});
        play("set 5th-usct cover=open");
        VERIFY_HAS(game_->fields("5th-usct"), "captor=no");
    }

    void forbidsPursuitPastAFraiseAlsoWithoutAFight() {
        play("do charge 5th-usct 4th-texas 4 obstacle=both attacker_supports=36th-usct --dice 6");
        play("do charge-fire fires=no");
        VERIFY_CONTAINS(said("do charge-morale --dice 6,6 --result outcome=ground-taken"), "may not pursue");
        VERIFY_HAS(game_->fields("36th-usct"), "cover=heavy-works captor=yes");
    }

    void doesNotLetAbatisPassForMereTerrain() {
        VERIFY_CONTAINS(runCli("calc deadly-field charge distance=5 terrain=abatis").err, "what the charge crosses");
    }

    void firesAtFullStrengthFromTheEdgeOfAFarm() {
        play("set 1st-texas cover=farm figures=8");
        play("do charge 4th-usct 1st-texas 3 --dice 6,6");
        // Eight figures at close range have 16 points and five dice; halved, three.
        QCOMPARE(play("do charge-fire")["dice"].toArray().size(), 3);
        play("undo");
        QCOMPARE(play("do charge-fire on_edge=yes")["dice"].toArray().size(), 5);
    }

    void allowsOneDieOfBonusInAbatis() {
        for (const auto& [obstacle, dice] : {std::pair{"none", 2}, {"fraise", 2}, {"abatis", 1}, {"both", 1}}) {
            QCOMPARE(cli(QString("calc deadly-field charge distance=5 obstacle=") + obstacle)["dice"].toArray().size(),
                     dice);
        }
    }

    void endsWhenItFallsShort() {
        VERIFY_CONTAINS(said("do charge 5th-usct 4th-texas 9 --dice 1,1"), "falls short: move it 8\"");
        VERIFY_HAS(game_->fields("5th-usct"), "formation=disorder");
        QVERIFY(owed().isEmpty());
    }

    void waitsForThePlayersChoices() {
        play("do charge 5th-usct 4th-texas 3");
        VERIFY_CONTAINS(game_->refusal("roll-all"), "needs an answer");
        VERIFY_CONTAINS(said("do charge-fire fires=no"), "holds its fire");
        play("roll-all --dice 3,3");
        QCOMPARE(owed(), QStringList{"charge-concentrate:5th-usct"});
        VERIFY_CONTAINS(said("do charge-concentrate concentrates=yes defending=2"), "all 6");
        VERIFY_HAS(play("do impact --dice 1,1,1,1")["values"], "defender_fiv=8");
    }

    void stallsWhenTheFireShakesIt() {
        play("do charge 5th-usct 4th-texas 3");
        play("do charge-fire --dice 3,3,3,3");
        QCOMPARE(owed(), (QStringList{"morale:5th-usct", "charge-morale:5th-usct"}));
        VERIFY_HAS(play("do morale --dice 1,2"), "outcome=shaken");
        VERIFY_HAS(play("do charge-morale"), "outcome=stalls");
        QVERIFY(owed().isEmpty());
        VERIFY_CONTAINS(game_->refusal("do charge 5th-usct 4th-texas 1"), "must rally");
    }

    void takesTheWorksFromADefenderThatRouts() {
        play("do charge 5th-usct 4th-texas 3");
        play("do charge-fire fires=no");
        VERIFY_HAS(play("do charge-morale --dice 1,1"), "outcome=ground-taken");
        VERIFY_HAS(game_->fields("5th-usct"), "cover=heavy-works");
        VERIFY_HAS(game_->fields("4th-texas"), "cover=open morale=routed");
    }

    void countsBothLeadUnitsAndThrowsBothBack() {
        play("do charge 5th-usct 4th-texas 3 second_attacker=36th-usct defender_supports=5th-texas");
        play("do charge-fire fires=no");
        play("do charge-morale --dice 3,3");
        play("do charge-concentrate");
        VERIFY_HAS(play("do impact --dice 1,1,6,6")["values"], "attacker_fiv=13 defender_fiv=18 loss=2");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=4 formation=disorder");
        VERIFY_HAS(game_->fields("36th-usct"), "figures=8 formation=disorder");
    }

    void goesOnWithTheLeadUnitThatIsLeft_data() {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("left");
        QTest::newRow("first shaken") << QStringList{"do charge-fire / 3 3 3 3", "do morale / 1 2"} << "36th-usct";
        QTest::newRow("first destroyed") << QStringList{"set 5th-usct figures=1", "do charge-fire / 3 3 3 3"}
                                         << "36th-usct";
        QTest::newRow("second shaken") << QStringList{"do charge-fire at_second=yes / 3 3 3 3", "do morale / 1 2"}
                                       << "5th-usct";
    }

    void goesOnWithTheLeadUnitThatIsLeft() {
        QFETCH(QStringList, lines);
        QFETCH(QString, left);
        play("do charge 5th-usct 4th-texas 3 second_attacker=36th-usct");
        for (const auto& line : lines) {
            play(line);
        }
        VERIFY_HAS(play("do charge-morale --dice 3,3"), "outcome=goes-in");
        play("do charge-concentrate");
        QCOMPARE(owed(), QStringList{"impact:" + left});
        // Two ones, and a veteran's charging MMP of 3.
        QCOMPARE(play("do impact --dice 1,1,1,1")["values"].toObject()["attacker_fiv"].toInt(),
                 left == "5th-usct" ? 5 : 7);
    }

    void keepsItsSupportsInEveryCheck() {
        play("do charge 36th-usct 4th-texas 2 empty_muskets attacker_supports=5th-usct,38th-usct "
             "defender_supports=5th-texas --dice 6,6");
        play("do charge-fire --result loss=1");
        // A veteran's 4 and +1 for the near enemy, less charging, empty muskets and two supports.
        VERIFY_HAS(play("do morale --dice 6,5")["values"], "mmp=1");
        play("do charge-morale --dice 6,5");
        play("do charge-concentrate defending=2");
        play("do impact --result margin=-2");
        // Thrown back: no longer charging, and +2 for disorder.
        VERIFY_HAS(play("do morale --dice 6,5")["values"], "mmp=4");
        VERIFY_HAS(play("do morale 36th-usct --dice 6,5")["values"], "mmp=5");
        for (int entry = 0; entry < 3; ++entry) {
            play("undo");
        }
        play("do impact --result margin=2");
        // An elite's 3, +2 for disorder and +1 for the near enemy, less one support.
        VERIFY_HAS(play("do morale --dice 6,5")["values"], "mmp=5");
    }

    void takesTheUmpiresOwnLossInTheDefensiveFire() {
        play("do charge 5th-usct 4th-texas 3");
        for (const auto& [loss, dice] : {std::pair{0, "6,6,6,6"}, {1, "6,6,6,6"}, {2, "1,1,1,1"}}) {
            play(QString("do charge-fire --result loss=%1 --dice %2").arg(loss).arg(dice));
            VERIFY_HAS(game_->fields("5th-usct"), QString("figures=%1").arg(6 - loss));
            QCOMPARE(owed().contains("morale:5th-usct"), loss > 0);
            play("undo");
        }
    }

    void forgetsItsSupportsOnceItStalls() {
        play("do charge 5th-usct 4th-texas 3 attacker_supports=36th-usct");
        play("set 5th-usct morale=shaken");
        play("do charge-fire fires=no");
        VERIFY_HAS(play("do charge-morale"), "outcome=stalls");
        VERIFY_HAS(play("do morale 5th-usct")["values"], "mmp=5");
    }

    void doesNotAssumeTheDefendersInContact() {
        play("do charge 5th-usct 4th-texas 3");
        play("do charge-fire fires=no");
        play("do charge-morale --dice 3,3");
        for (const auto& [inputs, warnings] : {std::pair{"", 1}, {"defending=2", 0}, {"concentrates=yes", 0}}) {
            QCOMPARE(play(QString("do charge-concentrate ") + inputs)["warnings"].toArray().size(), warnings);
            play("undo");
        }
        QCOMPARE(play("do impact 4th-usct 1st-texas")["warnings"].toArray().size(), 1);
    }

    void allowsAMoveButNoFireBeforeEmptyMuskets() {
        play("do move 5th-usct");
        QVERIFY(play("do charge 5th-usct 4th-texas 3 empty_muskets")["warnings"].toArray().isEmpty());
        play("do fire 4th-usct 1st-texas 2 --dice 1,1,1");
        VERIFY_CONTAINS(game_->refusal("do charge 4th-usct 1st-texas 3 empty_muskets"), "has fired");
        play("next --turn --skip");
        VERIFY_HAS(play("do charge 4th-usct 1st-texas 3 empty_muskets"), "outcome=reaches");
    }

    void doesNotChargeWhatTheFogHides() {
        VERIFY_CONTAINS(game_->refusal("do charge 5th-usct 4th-texas 12.5"), "can see only 12");
        VERIFY_HAS(play("do charge 5th-usct 4th-texas 12 --dice 6,6"), "outcome=reaches");
    }

    void takesUnlimberedGuns() {
        VERIFY_HAS(play("do impact 5th-usct rockbridge --result margin=1"), "outcome=attacker-wins house=yes");
        VERIFY_HAS(game_->fields("rockbridge"), "presence=removed sections=0");
        play("set 3rd-richmond-howitzers formation=limbered");
        play("do impact 4th-usct 3rd-richmond-howitzers --result margin=1");
        VERIFY_HAS(game_->fields("3rd-richmond-howitzers"), "presence=on-table sections=2");
    }

    void asksWhetherARevetmentWasAHeight() {
        play("do charge 5th-usct rockbridge 3");
        play("do charge-fire fires=no");
        VERIFY_HAS(play("do charge-morale --dice 1,1"), "outcome=ground-taken");
        VERIFY_HAS(game_->fields("rockbridge"), "presence=removed");
        QCOMPARE(owed(), QStringList{"position-won:5th-usct"});
        play("do position-won position=height-2");
        VERIFY_HAS(game_->fields("height-2"), "holder=union");
        play("do impact 4th-texas 5th-usct --result margin=1");
        QCOMPARE(owed(), QStringList{"position-won:4th-texas"});
        QCOMPARE(play("roll-all")["warnings"].toArray().size(), 1);
        VERIFY_HAS(game_->fields("height-2"), "holder=union");
    }

    void firesWithoutItsWorksAtAChargeFromBehind() {
        play("do charge 5th-usct 4th-texas 3 from_behind");
        // Ten on the dice and +1 for elite cost a figure; nine would have done with the works' +2.
        VERIFY_HAS(play("do charge-fire --dice 3,2,2,2")["values"], "loss=0");
        play("undo");
        VERIFY_HAS(play("do charge-fire --dice 3,3,2,2")["values"], "loss=1");
        VERIFY_HAS(game_->fields("4th-texas"), "captor=no");
    }

    void servesAScenarioThatHandsOnEveryArgumentItself() {
        const auto scenario = game_->folder.filePath("own.toml");
        writeFile(scenario, R"toml(format = 1
scenario = { id = 'own', name = 'Own', rules = 'deadly-field' }
side = [{ name = 'Blue' }, { name = 'Grey' }]
unit = [{ name = 'A', side = 'blue' }, { name = 'B', side = 'blue' }, { name = 'X', side = 'grey' }]
[[procedure]]
id = 'charge'
do = ["due charge-fire('a', 'x', none, ['b'], [], 'fraise', yes, no, 2, no)"]
[[procedure]]
id = 'charge-morale'
inputs = [
  { id = 'attacker', type = 'unit' }, { id = 'defender', type = 'unit' },
  { id = 'attacker_supports', type = 'list of unit' }, { id = 'flank' },
]
do = ["due charge-concentrate(attacker, defender, none, attacker_supports, [], 'fraise', flank, no, no, 2, 5)"]
)toml");
        const CliGame own(quoted(scenario));
        for (const auto* line : {"next", "do charge", "do charge-fire", "do charge-morale", "do charge-concentrate"}) {
            own(line);
        }
        // Veterans' 4: +2 for the fraise, -1 for charging and -1 for the support, against +3 for the flank.
        VERIFY_HAS(own("do impact --dice 3,4,3,4")["values"], "attacker_fiv=8 defender_fiv=2");
    }

    void getsNoFireAndNoWorksFromTheRear() {
        play("do charge 5th-usct 4th-texas 3 flank from_behind");
        VERIFY_CONTAINS(said("do charge-fire"), "holds its fire");
        play("do charge-morale --dice 6,5");
        play("do charge-concentrate");
        VERIFY_HAS(play("do impact")["values"], "defender_mmp=6");
    }

    void keepsMusketsEmptyForTheActiveTurnOnly() {
        play("set 5th-usct empty_muskets=yes");
        VERIFY_CONTAINS(game_->refusal("do fire 5th-usct 4th-texas 2"), "empty muskets");
        play("next");
        VERIFY_HAS(game_->fields("5th-usct"), "empty_muskets=no");
        VERIFY_HAS(play("do fire 5th-usct 4th-texas 2 --dice 1,1,1"), "outcome=no-effect");
    }

    void speaksOfLossesOnlyWhenThereAreSome() {
        QCOMPARE(cli("calc deadly-field impact --dice 3,3,3,3")["summary"].toString(),
                 "Attacker wins by 1: Defender falls back 1\" in disorder.");
        VERIFY_LACKS(cli("calc deadly-field impact --dice 3,3,4,4")["summary"].toString(), "loses");
        VERIFY_HAS(cli("calc deadly-field impact defender.figures=1 --dice 6,6,1,1")["values"], "loss=1");
    }

    void neverCostsTheLoserLessForAWiderMargin() {
        for (const int sign : {1, -1}) {
            QJsonObject before;
            for (int margin = 1; margin <= 8; ++margin) {
                const auto values =
                    cli(QString("calc deadly-field impact --result margin=%1").arg(sign * margin))["values"].toObject();
                QVERIFY(values["loss"].toInt() >= before["loss"].toInt());
                QVERIFY(values["retreat"].toInt() >= std::max(1, before["retreat"].toInt()));
                before = values;
            }
        }
    }

    void refusesChargesThatCannotBe() {
        VERIFY_CONTAINS(game_->refusal("do charge rockbridge 5th-usct 2"), "artillery");
        VERIFY_CONTAINS(game_->refusal("do charge 5th-usct 4th-usct 2"), "same side");
        VERIFY_CONTAINS(game_->refusal("do charge 39th-illinois 4th-texas 2"), "not been released");
        VERIFY_CONTAINS(game_->refusal("do charge 5th-usct 4th-texas 2 attacker_supports=5th-texas"),
                        "cannot be chosen");
        VERIFY_CONTAINS(game_->refusal("do charge-fire 5th-usct"), "needed");
    }
};

BREVET_TEST(FieldChargeTest)

} // namespace brevet::tests

#include "charge_test.moc"
