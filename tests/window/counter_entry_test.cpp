#include "tests/support/registry.h"
#include "tests/support/window/umpire.h"

namespace brevet::tests {

/// Counters and namesakes at the quick-entry line and in the form.
class CounterEntryTest : public QObject {
    Q_OBJECT

    static void layDummy(Umpire& umpire) {
        umpire.open("brices-cross-roads");
        umpire.skipToTurn(1);
        umpire.game().act(act::Set{"counter-53", {{"stands_for", "none"}}});
    }

private Q_SLOTS:
    void asksWhetherWoodsAreCoverOrInTheWay() {
        Umpire umpire;
        umpire.open("newbern", {{"hidden_movement", "no"}});
        umpire.skipToTurn(1);
        umpire.type("f 2 55 3 light woods\n");
        VERIFY_CONTAINS(umpire.notices(), "could be");
        VERIFY_CONTAINS(umpire.notices(), "target.");
    }

    void theLineAsksAboutANumber() {
        Umpire umpire;
        layDummy(umpire);
        umpire.type("f u1 53 5\n");
        VERIFY_CONTAINS(umpire.notices(), "Type c53 for the first or u53 for the second.");
        QCOMPARE(umpire.field("lyon-3", "hidden"), "yes");
        umpire.press(Qt::Key_A, Qt::ControlModifier);
        umpire.type("f u1 counter 53 5");
        VERIFY_CONTAINS(umpire.textOf("preview"), "Counter 53");
        umpire.type("\n");
        VERIFY_CONTAINS(umpire.sentence(), "Counter 53 is a dummy: remove it.");
    }

    void theFormAsksAboutANumber() {
        Umpire umpire;
        layDummy(umpire);
        umpire.type("f\nu1\t53\t5\n");
        VERIFY_CONTAINS(umpire.notices(), "Type c53 for the first or u53 for the second.");
        QCOMPARE(umpire.field("lyon-3", "hidden"), "yes");
        umpire.tabTo("target");
        umpire.press(Qt::Key_A, Qt::ControlModifier);
        umpire.type("c53\n");
        VERIFY_CONTAINS(umpire.sentence(), "Counter 53 is a dummy: remove it.");
    }

    void theLineAsksAboutNamesakes() {
        Umpire umpire;
        umpire.open("new-market-heights", {{"pickets", "no"}});
        for (int count = 0; count < 2; ++count) {
            umpire.game().act(act::Add{Kind::Unit, {{"name", "Sharpshooters"}, {"side", "union"}}});
        }
        for (const QString line : {"m sharpshooters\n", "set sharpshooters figures=2\n"}) {
            umpire.press(Qt::Key_A, Qt::ControlModifier);
            umpire.type(line);
            VERIFY_CONTAINS(umpire.notices(), "Sharpshooters (42), Sharpshooters (43)");
        }
        umpire.press(Qt::Key_A, Qt::ControlModifier);
        umpire.type("m 43");
        VERIFY_CONTAINS(umpire.textOf("preview"), "Sharpshooters (43)");
    }
};

BREVET_TEST(CounterEntryTest)

} // namespace brevet::tests

#include "counter_entry_test.moc"
