#include "tests/support/window/umpire.h"

#include <QCheckBox>
#include <QPushButton>

namespace brevet::tests {

/// The top bar, the opening of a phase, what is coming up, and the checklist of set-up.
class TopOfTheDeskTest : public QObject {
    Q_OBJECT

    static void click(const Umpire& umpire, const QString& name) {
        QCoreApplication::processEvents();
        QVERIFY2(umpire.find(name) != nullptr, qPrintable(name));
        QTest::mouseClick(umpire.find(name), Qt::LeftButton);
    }

private Q_SLOTS:
    void aTurnOpensWithTheChangeInTheFog() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.skipToTurn(2);
        QVERIFY(umpire.find("news") == nullptr);
        umpire.skipToTurn(3);
        QCOMPARE(umpire.textOf("news"), "The fog lifts to 18\".");
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Fog 18\"");
        umpire.game().act(act::Do{"morale", {{"unit", "5th-usct"}}});
        QVERIFY(umpire.find("news") == nullptr);
        umpire.skipToTurn(5);
        QCOMPARE(umpire.textOf("news"), "The fog has gone.");
        umpire.skipToTurn(7);
        QCOMPARE(umpire.textOf("news"), "This is the last turn.");
    }

    void aPhaseOpensWithThoseOfItsSideWhoNeedRallying() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.skipToTurn(1);
        for (const auto* unit : {"5th-usct", "4th-texas"}) {
            umpire.game().act(act::Set{unit, {{"morale", "shaken"}}});
        }
        umpire.skipToTurn(2);
        VERIFY_CONTAINS(umpire.wordsOn("opening"), "Rally needed: 5th USCT");
        VERIFY_LACKS(umpire.wordsOn("opening"), "4th Texas");
        umpire.game().act(act::Do{"morale", {{"unit", "1st-usct"}}});
        click(umpire, "need");
        VERIFY_CONTAINS(umpire.wordsOn("form:rally"), "5th USCT");
    }

    void showsOnlyWhatIsStillToCome() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.skipToTurn(2);
        QTRY_VERIFY2(umpire.wordsOn("comingUp").contains("06:00 The fog lifts to 18\""),
                     qPrintable(umpire.wordsOn("comingUp")));
        umpire.skipToTurn(6);
        QTRY_VERIFY(umpire.wordsOn("comingUp").contains("08:00 Last turn"));
        VERIFY_LACKS(umpire.wordsOn("comingUp"), "fog");
    }

    void aGaugeHasThePrintedThresholds() {
        Umpire umpire;
        umpire.open("brices-cross-roads");
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Union points lost 0 of 43 to retreat, halts at 28");
    }

    void theButtonsMoveTheGameOnAndBack() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.skipToTurn(1);
        QCOMPARE(umpire.textOf("nextPhase"), "End Union phase");
        QVERIFY(!umpire.find("redo")->isEnabled());
        const auto placeOfUndo = [&] {
            QCoreApplication::processEvents();
            return umpire.find("undo")->x();
        };
        const int place = placeOfUndo();
        click(umpire, "nextPhase");
        QCOMPARE(placeOfUndo(), place);
        QCOMPARE(umpire.textOf("nextPhase"), "End Confederate phase");
        click(umpire, "undo");
        QCOMPARE(umpire.textOf("nextPhase"), "End Union phase");
        QCOMPARE(placeOfUndo(), place);
        click(umpire, "redo");
        QCOMPARE(umpire.textOf("nextPhase"), "End Confederate phase");
    }

    void theChecklistMarksASecret() {
        Umpire umpire;
        umpire.open("new-market-heights");
        VERIFY_CONTAINS(umpire.wordsOn("setUp"), "Not to be read aloud: Gregg starts at Camp Holly.");
        VERIFY_LACKS(umpire.wordsOn("setUp"), "aloud: Union brigades");
    }

    void theChecklistKeepsItsTicksAndGoesWithSetUp() {
        Umpire umpire;
        umpire.open("new-market-heights");
        VERIFY_CONTAINS(umpire.wordsOn("setUp"), "Before the first turn 0 of");
        umpire.find("setUp")->findChild<QCheckBox*>()->click();
        VERIFY_CONTAINS(umpire.wordsOn("setUp"), "Before the first turn 1 of");
        umpire.press(Qt::Key_F5);
        VERIFY_CONTAINS(umpire.wordsOn("setUp"), "Before the first turn 2 of");
        umpire.skipToTurn(1);
        QVERIFY(umpire.find("setUp") == nullptr);
    }
};

BREVET_TEST(TopOfTheDeskTest)

} // namespace brevet::tests

#include "top_of_the_desk_test.moc"
