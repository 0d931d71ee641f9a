#include "rules/play/knowledge.h"
#include "tests/support/engine/table.h"

namespace brevet::tests {

class AudienceTest : public QObject {
    Q_OBJECT

    const std::string book = R"(
field = [{ id = 'orders', type = 'text', secret = true }]
[[procedure]]
id = 'march'
inputs = [{ id = 'unit', type = 'unit' }]
say = '{unit} marches.'
[[procedure]]
id = 'snipe'
inputs = [{ id = 'unit', type = 'unit' }, { id = 'target', type = 'unit' }]
public = '{unit} fires at {target}.'
roll = '1d6'
say = '{unit} scores {roll}.'
[[procedure]]
id = 'break-cover'
inputs = [{ id = 'unit', type = 'unit' }]
do = ['unit.hidden = no']
say = '{unit} appears.'
[[rule]]
id = 'scheme'
phase = 'move'
secret = 'red'
roll = '1d6'
say = 'Red schemes.')";

    static QStringList forEachReader(const Entry& entry) {
        return {summaryOf(entry), summaryOf(entry, "blue"), summaryOf(entry, "red")};
    }

private Q_SLOTS:
    void tellsEveryoneOfAUnitInSight() {
        QCOMPARE(forEachReader(Table(book).resolve("march", {{"unit", "b1"}})), QStringList(3, "B1 marches."));
    }

    void keepsAHiddenUnitsDoingsToItsSide() {
        Table table(book);
        table.set("b1", {{"hidden", "yes"}});
        const auto entry = table.resolve("march", {{"unit", "b1"}});
        QCOMPARE(forEachReader(entry), (QStringList{"B1 marches.", "", "B1 marches."}));
        QVERIFY(std::ranges::none_of(entry.lines, [](const Line& line) { return line.isFor(Viewer::side("blue")); }));
        QCOMPARE(summaryOf(table.resolve("break-cover", {{"unit", "b1"}}), "blue"), "B1 appears.");
    }

    void masksNamesInThePublicWording() {
        Table table(book);
        table.set("b1", {{"hidden", "yes"}});
        QCOMPARE(forEachReader(table.resolve("snipe", {{"unit", "b1"}, {"target", "a1"}}, {4})),
                 (QStringList{"B1 scores 4.", "an unseen unit fires at A1.", "B1 scores 4."}));
        QCOMPARE(summaryOf(table.resolve("snipe", {{"unit", "b2"}, {"target", "a1"}}, {4}), "blue"), "B2 scores 4.");
    }

    void leavesTwoHiddenEnemiesToTheUmpire() {
        Table table(book);
        table.set("a1", {{"hidden", "yes"}});
        table.set("b1", {{"hidden", "yes"}});
        const auto entry = table.resolve("snipe", {{"unit", "b1"}, {"target", "a1"}});
        VERIFY_LACKS(summaryOf(entry, "blue"), "B1");
        VERIFY_LACKS(summaryOf(entry, "red"), "A1");
    }

    void hidesASecretRuleWhetherDueRolledOrSkipped() {
        Table table(book);
        table.next();
        const Draft draft(*table.book, table.state);
        QVERIFY(!Knowledge(draft, Viewer::side("blue")).sees(table.state.due.front()));
        QVERIFY(Knowledge(draft, Viewer::side("red")).sees(table.state.due.front()));
        QCOMPARE(forEachReader(table.resolve("scheme")), (QStringList{"Red schemes.", "", "Red schemes."}));
        table.nextTurn();
        QCOMPARE(summaryOf(table.act(act::Skip{"scheme"}), "blue"), "");
    }

    void hidesSecretFieldsAndNotes() {
        Table table(book);
        const auto order = table.set("b1", {{"orders", "Ambush"}});
        VERIFY_CONTAINS(summaryOf(order, "red"), "Ambush");
        QCOMPARE(summaryOf(order, "blue"), "");
        QCOMPARE(forEachReader(table.act({act::Note{}, "Hush"})), (QStringList{"Hush", "", ""}));
    }
};

BREVET_TEST(AudienceTest)

} // namespace brevet::tests

#include "audience_test.moc"
