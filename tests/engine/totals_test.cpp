#include "tests/support/engine/table.h"

namespace brevet::tests {

class TotalsTest : public QObject {
    Q_OBJECT

    const std::string book = R"(
field = [{ id = 'shaken', type = 'bool' }, { id = 'led', type = 'int' }, { id = 'friends', type = 'int' }]
total = [{ id = 'nerve', takes = ['unit: unit'], base = '3', at_least = 0, at_most = 8 }]
modifier = [
  { id = 'shaken', to = 'nerve', when = 'unit.shaken', value = 2, basis = 'house' },
  { id = 'led', to = 'nerve', value = '-unit.led', opposed = 'difference', basis = 'printed' },
  { id = 'friends', to = 'nerve', value = '-unit.friends', basis = 'printed' },
]
[[procedure]]
id = 'alone'
inputs = [{ id = 'unit', type = 'unit' }]
step = [{ let = 'nerve', total = 'nerve(unit)' }]
[[procedure]]
id = 'clash'
inputs = [{ id = 'one', type = 'unit' }, { id = 'other', type = 'unit' }]
step = [{ let = ['ours', 'theirs'], opposed = ['nerve(one)', 'nerve(other)'] }]
)";

    [[nodiscard]] Entry clash(Inputs inputs) const {
        inputs.insert({{"one", "a1"}, {"other", "b1"}});
        return Table(book).resolve("clash", inputs);
    }

    static QString both(const Entry& entry) { return valueOf(entry, "ours") + ' ' + valueOf(entry, "theirs"); }

private Q_SLOTS:
    void dropsAModifierWithItsCause() {
        Table table(book);
        const auto shaken = table.resolve("alone", {{"unit", "a1"}, {"unit.shaken", "yes"}});
        QCOMPARE(valueOf(shaken, "nerve"), "5");
        QVERIFY(shaken.restsOnHouseValue());
        table.set("a1", {{"shaken", "no"}});
        const auto steady = table.resolve("alone", {{"unit", "a1"}});
        QCOMPARE(valueOf(steady, "nerve"), "3");
        QVERIFY(!steady.restsOnHouseValue());
    }

    void keepsWithinItsBounds() { QCOMPARE(both(clash({{"one.friends", "7"}, {"other.friends", "-7"}})), "0 8"); }

    void cancelsEqualModifiersAndForgetsTheirBasis() {
        const auto entry = clash({{"one.shaken", "yes"}, {"other.shaken", "yes"}});
        QCOMPARE(both(entry), "3 3");
        QCOMPARE(std::ranges::count(entry.lines, Line::Kind::Cancelled, &Line::kind), 2);
        QVERIFY(!entry.restsOnHouseValue());
    }

    void countsUnequalModifiersInFull() {
        QCOMPARE(both(clash({{"one.friends", "2"}, {"other.friends", "1"}})), "1 2");
    }

    void countsOnlyTheDifferenceWhereAsked() {
        QCOMPARE(both(clash({{"one.led", "3"}, {"other.led", "1"}})), "1 3");
        QCOMPARE(both(clash({{"one.led", "1"}, {"other.led", "3"}})), "3 1");
    }

    void cancelsBeforeTheFloor() {
        // Flooring first would give 3 - 4 + 2 = 1, less the 2.
        QCOMPARE(both(clash({{"one.friends", "4"}, {"one.shaken", "yes"}, {"other.shaken", "yes"}})), "0 3");
    }

    void takesTheUmpiresOwnModifier() {
        const auto entry = Table(book).act(
            act::Do{.procedure = "alone", .inputs = {{"unit", "a1"}}, .modifiers = {{"nerve", 4, "Rain"}}});
        QCOMPARE(valueOf(entry, "nerve"), "7");
        QCOMPARE(std::ranges::count(entry.lines, Basis::Mine, &Line::basis), 1);
    }
};

BREVET_TEST(TotalsTest)

} // namespace brevet::tests

#include "totals_test.moc"
