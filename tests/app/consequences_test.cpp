#include "app/library/overlay_store.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// What follows from an entry goes or moves with it, and what does not stays as it was.
class ConsequencesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliGame> game_;

    QJsonObject play(const QString& line) const { return (*game_)(line); }
    /// Plays the line, and gives its entry's number.
    QString entry(const QString& line) const { return QString::number(play(line)["entry"].toInt()); }

    void start(const QString& scenario, const QStringList& lines) {
        game_ = std::make_unique<CliGame>(scenario, Opened::Once);
        for (const auto& line : lines) {
            play(line);
        }
    }

    /// Entry 3 costs the 5th USCT (label 4) two of its six figures, 4 shakes it, and 5 is a note.
    void startWithAVolley() {
        start("new-market-heights pickets=no",
              {"next --skip", "do fire 4th-texas 5th-usct 2 --dice 5,5,4", "do morale --dice 1,2", "note Smoke"});
        VERIFY_HAS(game_->fields("5th-usct"), "figures=4 morale=shaken");
    }

    static QString remindersOf(const QJsonObject& reply) {
        return reply["reminders"].toVariant().toStringList().join('\n');
    }

    /// The numbers of the log's lines, with a minus before each that is out of force.
    [[nodiscard]] QString logNumbers() const {
        QStringList numbers;
        for (const QJsonValue each : play("log").value("entries").toArray()) {
            numbers << QString::number(each["entry"].toInt() * (each["undone"].toBool() ? -1 : 1));
        }
        return numbers.join(' ');
    }

    /// What each picket stands for, or an empty text.
    [[nodiscard]] QMap<QString, QString> pickets() const {
        QMap<QString, QString> meanings;
        const auto roster = game_->roster();
        for (const auto& id : roster.keys().filter("picket-")) {
            meanings[id] = roster[id]["stands_for"].toString();
        }
        return meanings;
    }

private Q_SLOTS:
    void cleanup() {
        game_.reset();
        QFile::remove(overlayPath("deadly-field"));
    }

    void aCheckGoesWithTheLoss() {
        startWithAVolley();
        const auto mended = play("correct 3 --dice 1,1,1");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=6 morale=good");
        QCOMPARE(game_->due("morale"), QStringList());
        VERIFY_CONTAINS(remindersOf(mended), "5th USCT (4): put back 2 fig. to make 6, take off its “Shaken” marker.");
    }

    void aCheckThatTheUmpireCalledForStays() {
        startWithAVolley();
        play("do morale 5th-usct --dice 1,1");
        play("correct 3 --dice 1,1,1");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=6 morale=routed");
    }

    void aCheckStaysWhileAnotherLossCallsForIt() {
        start("new-market-heights pickets=no",
              {"next --skip", "do fire 4th-texas 5th-usct 2 --result loss=1",
               "do fire 5th-texas 5th-usct 2 --result loss=1", "do morale --dice 1,2"});
        play("strike 3");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=5 morale=shaken");
    }

    void aNewCheckIsLeftForThePlayersToThrow() {
        start("new-market-heights pickets=no", {"next --skip", "do fire 4th-texas 5th-usct 2 --dice 1,1,1"});
        VERIFY_CONTAINS(remindersOf(play("correct 3 --dice 5,5,4")), "Still to be resolved: Morale: 5th USCT.");
        QCOMPARE(game_->due("morale"), QStringList{"5th-usct"});
    }

    void theCheckAndTheOfficersRollMoveWithTheirDice_data() {
        QTest::addColumn<QStringList>("rolls");
        QTest::newRow("one by one") << QStringList{"do morale --dice 1,2", "do leader-casualty --dice 1,1"};
        QTest::newRow("all at once") << QStringList{"roll-all --dice 1,2,1,1"};
    }

    void theCheckAndTheOfficersRollMoveWithTheirDice() {
        QFETCH(const QStringList, rolls);
        start("new-market-heights pickets=no",
              {"next --skip", "next --skip", "set draper attached=5th-usct", "set duncan attached=4th-usct"});
        const auto volley = entry("do fire 4th-texas 5th-usct 2 --result loss=1");
        for (const auto& line : rolls) {
            play(line);
        }
        VERIFY_HAS(game_->fields("draper"), "presence=removed");
        play("correct " + volley + " target=4th-usct");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=6 morale=good");
        VERIFY_HAS(game_->fields("draper"), "presence=on-table attached=5th-usct");
        VERIFY_HAS(game_->fields("4th-usct"), "figures=5 morale=shaken");
        VERIFY_HAS(game_->fields("duncan"), "presence=removed");
    }

    void aRevealGoesOrMovesWithItsVolley() {
        start("new-market-heights", {"next --skip", "do fire 4th-texas 5th-usct 2 --dice 1,1,1"});
        const auto told = remindersOf(play("correct 3 firer=5th-texas"));
        VERIFY_HAS(game_->fields("4th-texas"), "hidden=yes");
        VERIFY_HAS(game_->fields(pickets().key("4th-texas")), "presence=on-table");
        VERIFY_HAS(game_->fields("5th-texas"), "hidden=no");
        VERIFY_HAS(game_->fields(pickets().key("5th-texas")), "presence=removed");
        VERIFY_CONTAINS(told, "4th Texas (53): take it off the table");
        play("strike 3");
        VERIFY_HAS(game_->fields("5th-texas"), "hidden=yes");
    }

    void strikingTakesAWholeChainAndIsOneStepOfUndo() {
        start("new-market-heights pickets=no", {"next --skip"});
        const auto before = game_->roster();
        const auto charge = entry("do charge 36th-usct 4th-texas 2 --dice 6,6");
        play("do charge-fire --result loss=1");
        play("do morale 36th-usct --dice 1,1");
        const auto after = game_->roster();
        const auto log = play("log");
        QCOMPARE(play("strike " + charge + " --preview")["consequences"].toArray().size(), 3);
        QCOMPARE(play("log"), log);
        play("strike " + charge);
        QCOMPARE(game_->roster(), before);
        play("undo");
        QCOMPARE(game_->roster(), after);
    }

    void aStruckRollIsOwedAgain() {
        startWithAVolley();
        play("strike 4");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=4 morale=good");
        VERIFY_HAS(play("due")["due"].toArray().last(), "rule=morale subject=5th-usct because=3");
    }

    void refusesWhatCannotBeStruck() {
        startWithAVolley();
        VERIFY_CONTAINS(game_->refusal("strike 1"), "cannot be struck");
        VERIFY_CONTAINS(game_->refusal("strike 99"), "no entry 99");
        play("strike 3");
        VERIFY_CONTAINS(game_->refusal("strike 3"), "undone or struck");
        VERIFY_CONTAINS(game_->refusal("correct 4 --dice 6,6"), "undone or struck");
    }

    void fireStaysWithAnAddedUnitWhoseNameIsCorrected() {
        start("new-market-heights pickets=no",
              {"next --skip", "add unit name=Poineers side=union figures=6",
               "do fire 4th-texas poineers 2 --result loss=1", "do morale --dice 1,2"});
        play("correct 3 name=Pioneers");
        VERIFY_HAS(game_->fields("pioneers"), "figures=5 morale=shaken");
        play("strike 3");
        VERIFY_HAS(game_->fields("4th-texas"), "actions=0");
        QVERIFY(!game_->roster().contains("pioneers"));
    }

    void fireStaysWithThePartThatItHit() {
        const QStringList lines{"next --skip", "split 5th-usct figures=2", "split 5th-usct figures=3",
                                "do fire 4th-texas 5th-usct-2 2 --result loss=1"};
        start("new-market-heights pickets=no", lines);
        VERIFY_CONTAINS(game_->text("strike 3 --preview"), "Dropped. 5th USCT / 2 is no longer in the game.");
        play("strike 3");
        // The second split now makes the first part.
        VERIFY_HAS(game_->fields("5th-usct-2"), "figures=3");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=3");
        play("undo");
        play("correct 5 target=5th-usct-3");
        VERIFY_CONTAINS(remindersOf(play("strike 3")), "Name is now 5th USCT / 2");
        VERIFY_HAS(game_->fields("5th-usct-2"), "figures=2");
    }

    void picketsKeepTheirMeaningWhenABatteryComes() {
        start("new-market-heights",
              {"do battery-availability powhatan --dice 6", "do battery-availability salem --dice 6", "next"});
        const auto dealt = pickets();
        play("correct 2 --dice 1");
        auto again = pickets();
        QStringList added{again.take("picket-19"), again.take("picket-20")};
        added.sort();
        QCOMPARE(added, (QStringList{"", "powhatan"}));
        QCOMPARE(again, dealt);
    }

    void picketsKeepTheirMeaningWhenABatteryGoes_data() {
        QTest::addColumn<int>("deals");
        for (int deals = 1; deals <= 4; ++deals) {
            QTest::addRow("deal %d", deals) << deals;
        }
    }

    /// Pickets 19 and 20 go with it, so the units that they stood for need others.
    void picketsKeepTheirMeaningWhenABatteryGoes() {
        QFETCH(const int, deals);
        start("new-market-heights", {"do battery-availability powhatan --dice 1"});
        play("do battery-availability salem --dice 6");
        // Each undo and fresh roll deals anew.
        for (int deal = 1; deal < deals; ++deal) {
            play("undo");
            play("do battery-availability salem --dice 6");
        }
        play("next");
        const auto dealt = pickets();
        const QSet<QString> spotted{"picket-1", "picket-2", "picket-19", "picket-20", dealt.key("powhatan")};
        for (const auto& picket : spotted) {
            play("do spot-picket " + picket);
        }
        play("correct 2 --dice 6");
        const auto again = pickets();
        QCOMPARE(again.size(), 18);
        for (const auto& picket : dealt.keys()) {
            const auto unit = dealt[picket] == "powhatan" ? QString() : dealt[picket];
            if (again.contains(picket) && (!unit.isEmpty() || spotted.contains(picket))) {
                QCOMPARE(again[picket], unit);
            }
            if (!unit.isEmpty()) {
                QCOMPARE(again.values().count(unit), 1);
                QCOMPARE(game_->fields(unit)["hidden"].toBool(), !spotted.contains(picket));
            }
        }
    }

    void anEntryThatWasPlayedAgainGoesByAnyOfItsNumbers() {
        startWithAVolley();
        play("correct 3 target=4th-usct");
        play("correct 4 --dice 6,5");
        VERIFY_HAS(game_->fields("4th-usct"), "figures=4 morale=good");
        play("correct 3 target=5th-usct");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=4 morale=good");
        VERIFY_HAS(play("correct 5 note=Fog"), "summary=Fog");
    }

    void theLogShowsOnlyTheEntriesThatChanged() {
        startWithAVolley();
        // 6 is the correction, and 7 and 8 the volley and the check. The note is played again as 9, unchanged.
        play("correct 3 target=4th-usct");
        QCOMPARE(logNumbers(), "1 2 -3 -4 5 6 7 8");
        QCOMPARE(game_->text("log").count("Smoke"), 1);
        play("undo");
        QCOMPARE(logNumbers(), "1 2 3 4 5 -6 -7 -8 10");
    }

    void saysSoWhenTheTableIsRightAsItIs() {
        startWithAVolley();
        VERIFY_CONTAINS(remindersOf(play("correct 3 range=1.75")), "Nothing changes on the table.");
    }

    void myBookOutlivesCorrectionsAndStrikes() {
        start("new-market-heights pickets=no", {"next --skip", "note Smoek", "note Fog"});
        const auto volley = entry("do fire 4th-texas 5th-usct 2 --dice 5,5,4");
        play("my-book " + volley + " fire_loss two 4");
        play("correct 3 note=Smoke");
        play("strike 4");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=2");
        play("strike " + volley);
        VERIFY_HAS(play("do fire 4th-texas 5th-usct 2 --dice 5,5,4")["values"], "loss=4");
    }
};

BREVET_TEST(ConsequencesTest)

} // namespace brevet::tests

#include "consequences_test.moc"
