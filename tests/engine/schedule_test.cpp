#include "tests/support/engine/table.h"

namespace brevet::tests {

class ScheduleTest : public QObject {
    Q_OBJECT

    /// A rule that adds one to a1's `ticks` whenever its trigger fires.
    static std::string counting(const std::string& trigger) {
        return "field = [{ id = 'ticks', type = 'int' }]\n[[rule]]\nid = 'tick'\ndo = [\"'a1'.ticks += 1\"]\n" +
               trigger;
    }

    const std::string test =
        "[[rule]]\nid = 'test'\nphase = 'move'\nfor = ['a1', 'a2']\nwhen = 'subject.figures > 3'\nroll = '1d6'\n";

private Q_SLOTS:
    void firesOnItsOccasions_data() {
        QTest::addColumn<QString>("trigger");
        // The count in each of six phases: move and fire at 09:00, 09:15 and 09:30.
        QTest::addColumn<QString>("counts");
        const QList<std::pair<const char*, const char*>> cases{
            {"every = 'turn'", "112233"},
            {"phase = 'any'", "123456"},
            {"phase = 'fire'", "011223"},
            {"phase = 'set-up'", "111111"},
            {"ending = 'move'", "011223"},
            {"ending = 'fire'", "001122"},
            {"phase = 'any'\nonce = 'turn'", "112233"},
            {"phase = 'fire'\nonce = 'game'", "011111"},
            {"at = '09:20'", "001111"},
            {"from = '09:15'", "001122"},
            {"until = '09:15'", "112222"},
            {"every = '30 min'", "111122"},
            {"every = 'turn'\nfor = 'units'", "55aaff"},
            {"every = 'turn'\nfor = 'units'\none_a_turn = true", "112233"}};
        for (const auto& [trigger, counts] : cases) {
            QTest::newRow(trigger) << trigger << counts;
        }
    }

    void firesOnItsOccasions() {
        QFETCH(QString, trigger);
        Table table(counting(trigger.toStdString()));
        QString counts;
        for (int phase = 0; phase < 6; ++phase) {
            table.next();
            counts += QString::number(table.ask("'a1'.ticks").toInt(), 16);
        }
        QTEST(counts, "counts");
    }

    void firesWhenAFieldChanges() {
        Table table(counting("on = 'figures'\nfor = 'units'\nwhen = 'subject.figures < was'"));
        table.set("b1", {{"figures", "5"}});
        table.set("b1", {{"figures", "5"}});
        table.set("b1", {{"figures", "6"}});
        QCOMPARE(table.ask("'a1'.ticks"), "1");
        table.set("red-brigade", {{"figures", "1"}});
        QCOMPARE(table.ask("'a1'.ticks"), "3");
    }

    void holdsThePhaseForWhatIsDue() {
        Table table(test);
        table.next();
        QCOMPARE(table.due(), (QStringList{"test:a1", "test:a2"}));
        VERIFY_CONTAINS(refusalOf([&] { table.next(); }), "Still due: Test: A1, Test: A2");
        table.resolve("test", {{"subject", "a2"}});
        VERIFY_CONTAINS(refusalOf([&] { table.resolve("test", {{"subject", "a2"}}); }), "not due now");
        QCOMPARE(table.next(Owed::Roll).dice.size(), 1U);
        QCOMPARE(table.ask("phase"), "fire");
    }

    void letsAnItemLapseAndReturn() {
        Table table(test);
        table.next();
        table.set("a1", {{"figures", "3"}});
        QCOMPARE(table.due(), QStringList{"test:a2"});
        table.set("a1", {{"figures", "4"}});
        QCOMPARE(table.due(), (QStringList{"test:a2", "test:a1"}));
    }

    void bringsUpASkippedRuleNextTime() {
        Table table(test + "once = 'game'");
        table.next();
        table.resolve("test", {{"subject", "a2"}});
        QCOMPARE(summaryOf(table.act(act::Skip{"test", {{"subject", "a1"}}})), "Skipped: Test: A1.");
        QVERIFY(table.due().isEmpty());
        table.nextTurn();
        QCOMPARE(table.due(), QStringList{"test:a1"});
    }

    void neverRollsAPlayersChoice() {
        Table table(test + "choice = true");
        table.next();
        VERIFY_CONTAINS(refusalOf([&] { table.next(Owed::Roll); }), "needs an answer");
        VERIFY_CONTAINS(refusalOf([&] { table.act(act::RollAll{}); }), "needs an answer");
    }

    void stopsForARollAtThePhasesEnd() {
        Table table("rule = [{ id = 'rally', ending = 'move', roll = '1d6' }]");
        table.next();
        QVERIFY(table.due().isEmpty());
        table.next();
        QCOMPARE(table.ask("phase"), "move");
        QCOMPARE(table.due(), QStringList{"rally:"});
        table.resolve("rally");
        table.next();
        QCOMPARE(table.ask("phase"), "fire");
    }

    void carriesArgumentsToWhatItMakesDue() {
        Table table(R"(
[[procedure]]
id = 'shell'
inputs = [{ id = 'unit', type = 'unit' }]
do = ['due waver(unit, 2)']
[[procedure]]
id = 'waver'
offered = false
inputs = [{ id = 'unit', type = 'unit' }, { id = 'loss', type = 'int' }]
do = ['unit.figures -= loss'])");
        table.resolve("shell", {{"unit", "b1"}});
        table.resolve("shell", {{"unit", "b2"}});
        table.set("b2", {{"presence", "removed"}});
        QCOMPARE(table.due(), QStringList{"waver:b1"});
        table.resolve("waver");
        QCOMPARE(table.ask("'red'.units.figures"), "4,6");
    }

    void capsRulesThatSetEachOtherOff() {
        Table table("rule = [{ id = 'grow', on = 'figures', for = 'units', do = ['subject.figures += 1'] }]");
        VERIFY_CONTAINS(refusalOf([&] { table.set("a1", {{"figures", "1"}}); }), "keep setting one another off");
        QCOMPARE(table.ask("'a1'.figures"), "6");
    }
};

BREVET_TEST(ScheduleTest)

} // namespace brevet::tests

#include "schedule_test.moc"
