#include "tests/support/window/umpire.h"

namespace brevet::tests {

/// The window's questions, by keyboard.
class AskingTest : public QObject {
    Q_OBJECT

    static Entry lastOf(const Umpire& umpire) {
        return umpire.game().record(umpire.game().history().lastAction()).entry;
    }

    static void oweAMoraleTest(Umpire& umpire) {
        umpire.open("manassas");
        umpire.skipToTurn(1);
        umpire.type("f 13th-new-york 2nd-virginia 5\n");
        umpire.press(Qt::Key_F7);
    }

private Q_SLOTS:
    void stopsAtTheLeadersAid() {
        Umpire umpire;
        oweAMoraleTest(umpire);
        umpire.press(Qt::Key_F5);
        QCOMPARE(umpire.focusName(), "aid");
        umpire.type("10\n");
        QCOMPARE(lastOf(umpire).action.typedInputs()["aid"], "10");
    }

    void skipsASidesPhaseOnlyOnASecondKey() {
        Umpire umpire;
        umpire.open("manassas");
        umpire.skipToTurn(1);
        umpire.press(Qt::Key_F8);
        umpire.press(Qt::Key_F8);
        QCOMPARE(umpire.game().state().clock.turn, 1);
        VERIFY_CONTAINS(umpire.notices(), "Confederate actions");
        umpire.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(umpire.game().state().clock.turn, 2);
    }

    void takesYesOrNoAtATick() {
        Umpire umpire;
        umpire.open("brices-cross-roads");
        umpire.skipToTurn(1);
        umpire.type("end\n");
        umpire.type("maybe\n");
        VERIFY_CONTAINS(umpire.notices(), "“maybe” is neither yes nor no");
        const auto tick = umpire.focusName();
        umpire.type("yes\n");
        QCOMPARE(lastOf(umpire).action.typedInputs()[tick.toStdString()], "yes");
    }

    void doesNotTakeNoForYesAtAChoice() {
        Umpire umpire;
        umpire.open("newbern");
        umpire.game().act(act::Next{.owed = Owed::Skip});
        const int entries = umpire.game().history().count();
        umpire.type("\nno\n");
        VERIFY_CONTAINS(umpire.notices(), "“no” is not taken here");
        QCOMPARE(umpire.game().history().count(), entries);
    }

    void saysWhichChecksTheEndWouldPassOver() {
        Umpire umpire;
        umpire.open("manassas");
        umpire.skipToTurn(1);
        umpire.type("f 13th-new-york 2nd-virginia 5\nend\n");
        VERIFY_CONTAINS(umpire.notices(), "Morale test: 2nd Virginia");
        QVERIFY(!umpire.game().state().clock.called);
        umpire.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(umpire.game().state().clock.called);
    }

    void keepsSetUpOpenWhileAnOptionIsNotApplied() {
        Umpire umpire;
        umpire.open("brices-cross-roads");
        QTest::mouseClick(umpire.find("setUpOptions"), Qt::LeftButton);
        umpire.tabTo("force_march");
        umpire.type(" ");
        umpire.press(Qt::Key_F7);
        VERIFY_CONTAINS(umpire.notices(), "not applied yet");
        QCOMPARE(umpire.game().state().clock.turn, 0);
    }

    void changesAnOptionInSetUp() {
        Umpire umpire;
        umpire.open("brices-cross-roads");
        QTest::mouseClick(umpire.find("setUpOptions"), Qt::LeftButton);
        umpire.tabTo("force_march");
        umpire.type(" \n");
        QVERIFY(umpire.game().draft().option("force_march").flag());
        QCOMPARE(umpire.focusName(), "line");
        umpire.press(Qt::Key_F7);
        QVERIFY(umpire.find("setUpOptions") == nullptr);
    }
};

BREVET_TEST(AskingTest)

} // namespace brevet::tests

#include "asking_test.moc"
