#include "tests/support/engine/table.h"

namespace brevet::tests {

/// The schedule and the draft skip work by knowing what has changed. Each case makes a change that they could miss.
class RechecksTest : public QObject {
    Q_OBJECT

    /// Rolls `first` and then `second` in one action, and gives the order in which `rule` then noted its subjects.
    /// `second` notes 9, so that a rule which comes up late shows.
    static QString orderOf(const std::string& first, const std::string& rule, const std::string& more = "") {
        Table table(R"toml(
[[field]]
id = 'noted'
on = 'side'
type = 'int'
[[field]]
id = 'strength'
on = 'side'
type = 'int'
value = 'sum(subject.units.figures)'
[[procedure]]
id = 'owe'
do = ['due first', 'due second']
[[procedure]]
id = 'second'
do = ["'red'.noted = 10 * 'red'.noted + 9"]
[[procedure]]
id = 'first'
do = [)toml" + first +
                    "]\n[[rule]]\nid = 'trial'\nphase = 'any'\n" + rule + "\n" + more);
        table.next();
        table.resolve("owe");
        table.act(act::RollAll{});
        return table.ask("'red'.noted");
    }

    const std::string note = "\ndo = [\"'red'.noted = 10 * 'red'.noted + 1\"]";

private Q_SLOTS:
    void aRuleComesUpBetweenTwoRolls_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char* name, const char* change, const char* rule) {
            QTest::newRow(name) << '"' + QString(change) + '"' << rule;
        };
        row("own field", "'a1'.figures = 0", "for = 'units where figures == 0'");
        row("another's field", "'a3'.figures = 0", "for = 'leaders'\nwhen = \"'a3'.figures == 0\"");
        row("new referrer", "'smith'.attached = 'a2'",
            "for = 'units'\nwhen = 'any(leaders where attached == subject)'");
        row("lost member", "'a3'.parent = 'first-brigade'", "for = 'commands where not any(it.units)'");
        row("army's total", "'b1'.figures = 1", "for = 'sides where strength < 12'");
        row("total after a change of side", "'b1'.side = 'blue'", "for = 'sides where strength < 12'");
        row("new subject", "create marker(name = 'Smoke')", "for = 'markers'");
        row("longer list", "create marker(name = 'Smoke')", "when = 'any(markers)'");
        row("new member", "create unit(name = 'B3', side = 'red')", "when = \"'red'.strength > 12\"");
        row("due list", "'a1'.figures = 6", "when = \"is_due('second') and not is_due('first')\"");
    }

    void aRuleComesUpBetweenTwoRolls() {
        QFETCH(QString, change);
        QFETCH(QString, rule);
        QCOMPARE(orderOf(change.toStdString(), rule.toStdString() + note), "19");
    }

    void aRuleThatReadsManySubjectsComesUpToo() {
        std::string more;
        for (int unit = 1; unit <= 50; ++unit) {
            more += "[[unit]]\nside = 'red'\nname = 'c" + std::to_string(unit) + "'\n";
        }
        QCOMPARE(orderOf("\"'c50'.figures = 0\"", "when = 'any(units where figures == 0)'" + note, more), "19");
    }

    void aRuleReachesASubjectFurtherOnBeforeAnyWatcherRuns() {
        // Losing a1 sets off a2 in the same pass through the units, and only then does the watcher note its 5s.
        const std::string rule = R"toml(for = 'units'
when = "subject == 'a1' and subject.figures == 0 or subject == 'a2' and 'a1'.hidden"
do = ['subject.hidden = yes', "'red'.noted = 10 * 'red'.noted + subject.number"]
[[rule]]
id = 'watcher'
on = 'hidden'
do = ["'red'.noted = 10 * 'red'.noted + 5"])toml";
        QCOMPARE(orderOf("\"'a1'.figures = 0\"", rule), "12559");
    }

    void whatIsDueLapsesBetweenTwoRolls() {
        Table table(R"toml(
procedure = [
  { id = 'owe', do = ['due first', "due second('a1')"] },
  { id = 'first', do = ["'a3'.figures = 0"] },
  { id = 'second', inputs = [{ id = 'who', type = 'unit' }], when = "'a3'.figures > 0", do = ['who.figures = 1'] }])toml");
        table.resolve("owe");
        QCOMPARE(table.due().size(), 2);
        table.act(act::RollAll{});
        QCOMPARE(table.ask("['a1', 'a3'].figures"), "6,0");
    }

    void membersAreFoundAsTheyNowStand() {
        Table table(R"toml(
[[procedure]]
id = 'shuffle'
step = [
  { let = 'before', value = "'first-brigade'.members" },
  { do = ["'a1'.parent = 'second-brigade'", "'a1'.parent = 'first-brigade'", "'a2'.parent = none",
          "'second-brigade'.parent = 'first-brigade'", "create unit(name = 'a4', parent = 'second-brigade')"] },
  { let = 'after', value = "'first-brigade'.units" },
  { let = 'loose', value = "'blue'.units where parent == 'a2'.parent" },
  { let = 'direct', value = "units where parent == 'a1'.parent and figures > 0" }])toml");
        const auto entry = table.resolve("shuffle");
        QCOMPARE(valueOf(entry, "before"), "smith,a1,a2");
        QCOMPARE(valueOf(entry, "after"), "a1,a3,a4");
        QCOMPARE(valueOf(entry, "loose"), "a2");
        QCOMPARE(valueOf(entry, "direct"), "a1");
    }
};

BREVET_TEST(RechecksTest)

} // namespace brevet::tests

#include "rechecks_test.moc"
