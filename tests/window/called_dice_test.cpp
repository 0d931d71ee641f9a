#include "forms/procedure/odds_chart.h"
#include "tests/support/window/umpire.h"

namespace brevet::tests {

/// The players throw their own dice. In New Market Heights, 4 is the 5th USCT, 5 the 36th and 53 the 4th Texas.
class CalledDiceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] int entries() const { return umpire->game().history().count(); }
    [[nodiscard]] Entry last() const { return umpire->game().record(umpire->game().history().lastAction()).entry; }
    [[nodiscard]] bool allCalledSince(int entry) const {
        while (++entry <= entries()) {
            if (!std::ranges::all_of(umpire->game().record(entry).entry.dice, &Die::typed)) {
                return false;
            }
        }
        return true;
    }

    void everyoneThrowsHisOwn() const {
        umpire->press(Qt::Key_T, Qt::ControlModifier);
        umpire->keystrokes = 0;
    }

    /// A volley that costs the 4th Texas a figure, with no die called.
    void oweAMoraleCheck() const { umpire->type("f 4 53 2 --result loss=1\n"); }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->skipToTurn(2);
    }

    void cleanup() { umpire.reset(); }

    void aVolleyAndItsMoraleCheckTakeSixteenKeys() {
        everyoneThrowsHisOwn();
        const int before = entries();
        umpire->type("f 4 53 2\n");
        QCOMPARE(umpire->focusName(), "throw1");
        umpire->type("18\n");
        VERIFY_CONTAINS(umpire->textOf("throwHeading1"), "4th Texas, Morale after losses: needs ");
        umpire->type("11\n");
        QVERIFY2(umpire->keystrokes <= 16, qPrintable(QString::number(umpire->keystrokes)));
        QCOMPARE(last().outcome, "passes");
        QCOMPARE(entries(), before + 2);
        QVERIFY(allCalledSince(before) && umpire->game().state().due.empty());
        QCOMPARE(umpire->focusName(), "line");
    }

    void aWholeChargeTakesFortyFiveKeysAndNoClick() {
        everyoneThrowsHisOwn();
        const int before = entries();
        umpire->type("c 5 53 3 fra emp +4 +6\n");
        // The charge bonus, defensive fire that tells, both morale checks, two defenders in contact, and the impact.
        umpire->type("7\n16\n11\n9\n2\n11\n4\n");
        QCOMPARE(last().action.as<act::Do>()->procedure, "impact");
        QCOMPARE(last().outcome, "attacker-wins");
        QVERIFY(
            std::ranges::any_of(last().lines, [](const Line& line) { return render(line.label) == "2 in support"; }));
        while (umpire->focusName() == "throw1" && umpire->keystrokes < 60) {
            umpire->type("8\n");
        }
        QVERIFY2(umpire->keystrokes <= 45, qPrintable(QString::number(umpire->keystrokes)));
        QVERIFY(allCalledSince(before) && umpire->game().state().due.empty());
    }

    void aDueRowReadsBackWhatItTook() {
        oweAMoraleCheck();
        VERIFY_CONTAINS(umpire->textOf("dueLabel1"), "4th Texas, Morale after losses: needs ");
        umpire->press(Qt::Key_F6);
        umpire->type("1");
        VERIFY_CONTAINS(umpire->textOf("dueLabel1"), "2 to 12");
        umpire->type("\n");
        QCOMPARE(umpire->textOf("dueDice1"), "1");
        umpire->type("11");
        VERIFY_CONTAINS(umpire->textOf("dueLabel1"), "total 11");
        umpire->type("\n");
        QCOMPARE(last().outcome, "passes");
    }

    void saysSoWhenANumberJustPastTheTotalsIsTakenAsFaces() {
        for (const auto& [call, isWarned] : {std::pair{"14", true}, {"1 4", false}, {"41", false}, {"12", false}}) {
            const int before = entries();
            umpire->type(QString("m 53 / %1\n").arg(call));
            QCOMPARE(entries(), before + 1);
            const auto lines = last().lines;
            const auto saysSo = [](const Line& line) { return line.label.text.ends_with("taken as the faces."); };
            QCOMPARE(std::ranges::any_of(lines, saysSo), isWarned);
        }
    }

    void aTickOnTheCardCountsForTheLineThatFilledItIn() {
        umpire->type("f 6 53 2 / 13");
        umpire->find<QAbstractButton>("flank")->click();
        QCOMPARE(umpire->textOf("line"), "");
        umpire->type("\n");
        QCOMPARE(last().action.as<act::Do>()->inputs.at("flank"), "yes");
        QCOMPARE(last().dice.front().face, 13);
    }

    void anUndoneStageTakesItsNewTotalWithOneEnter() {
        umpire->type("c 4 53 1 / 6\n4\n");
        umpire->press(Qt::Key_Z, Qt::ControlModifier);
        const int before = entries();
        umpire->type("5\n");
        QCOMPARE(entries(), before + 1);
        QCOMPARE(last().dice.front().face, 5);
    }

    void undoWorksFromAnEmptyBox() {
        oweAMoraleCheck();
        umpire->press(Qt::Key_F6);
        umpire->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire->field("53", "figures"), "6");
    }

    void oneCalledThrowHoldsBackTheOther() {
        const int before = entries();
        umpire->type("i 4 53 defender.engaged=2 / 9\n");
        QCOMPARE(entries(), before);
        QCOMPARE(umpire->textOf("throw1"), "9");
        QCOMPARE(umpire->focusName(), "throw2");
        umpire->type("\n");
        QVERIFY(last().dice.front().typed && !last().dice.back().typed);
    }

    void stopsOnlyForTheSideThatThrowsItsOwn() {
        umpire->press(Qt::Key_F9);
        umpire->tabTo("ownDice:confederate");
        umpire->type(" ");
        umpire->press(Qt::Key_Escape);
        umpire->type("i 4 53 defender.engaged=2\n");
        QCOMPARE(umpire->focusName(), "throw2");
        VERIFY_CONTAINS(umpire->textOf("throwReadBack1"), "Brevet rolled");
        const auto rolled = umpire->textOf("throw1");
        const int impact = entries() + 1;
        umpire->type("7\n");
        const auto dice = umpire->game().record(impact).entry.dice;
        QCOMPARE(QStringLiteral("%1 %2").arg(dice.at(0).face).arg(dice.at(1).face), rolled);
        QVERIFY(!dice.at(0).typed && dice.at(2).typed);
    }

    void theOddsFollowEachThrow() {
        // 2d6+6-3 against 2d6+4-0: after an 8 the attacker wins if the defender throws 6 or less, 15 throws of 36.
        umpire->game().act(act::Set{"pond-brigade", {{"presence", "on-table"}}});
        umpire->type("i\n12\t51\t8");
        // The chart is out of view until its first odds arrive.
        QTRY_VERIFY(umpire->find<OddsChart>("odds") != nullptr);
        const auto* odds = umpire->find<OddsChart>("odds");
        QTRY_VERIFY(!odds->bars().empty() && odds->bars().front().exact == "5/12");
    }

    void aLineTypedOverAnEmptyBoxGoesToQuickEntry() {
        everyoneThrowsHisOwn();
        umpire->type("f 4 53 2\n18\n");
        umpire->type("note the Texans wait\n");
        VERIFY_CONTAINS(umpire->sentence(), "the Texans wait");
        QCOMPARE(umpire->game().state().due.size(), 1U);
    }

    void rollAllStopsAtAPlayersThrow() {
        oweAMoraleCheck();
        everyoneThrowsHisOwn();
        const int before = entries();
        umpire->press(Qt::Key_F5);
        QCOMPARE(entries(), before);
        QCOMPARE(umpire->focusName(), "throw1");
    }

    void aCallOutlastsABlankBeforeIt() {
        umpire->window.showCalculator();
        umpire->tabTo("throw2");
        umpire->type("5\n");
        QCOMPARE(umpire->focusName(), "throw1");
        QCOMPARE(umpire->textOf("throw2"), "5");
    }

    void callsForADueItemOutlastOtherBusiness() {
        everyoneThrowsHisOwn();
        umpire->type("c 5 53 3 fra\n7\n4\n9\n2\n11\n6");
        umpire->press(Qt::Key_F5);
        QCOMPARE(umpire->textOf("throw1") + ' ' + umpire->textOf("throw2"), "11 6");
        umpire->press(Qt::Key_Escape);
        umpire->type("f 7 54 2 / 1 1 1\n");
        umpire->press(Qt::Key_Escape);
        umpire->type("\n");
        QCOMPARE(umpire->textOf("throw1") + ' ' + umpire->textOf("throw2"), "11 6");
    }

    void aDeclarationIsNotDroppedInSilence() {
        everyoneThrowsHisOwn();
        umpire->type("f 4 53 2\nf 5 53 2\n");
        VERIFY_CONTAINS(umpire->notices(), "has not happened: Fire: 5th USCT");
        const auto clock = umpire->game().state().clock;
        umpire->press(Qt::Key_F7);
        VERIFY_CONTAINS(umpire->notices(), "has not happened: Fire: 36th USCT");
        QVERIFY(umpire->game().state().clock == clock);
        umpire->press(Qt::Key_Escape);
        umpire->press(Qt::Key_F7);
        QVERIFY(umpire->game().state().clock != clock);
    }

    void aBareNumberGoesToTheFirstThrowDue() {
        umpire->type("11\n");
        VERIFY_CONTAINS(umpire->notices(), "No throw is due");
        umpire->press(Qt::Key_Escape);
        oweAMoraleCheck();
        umpire->type("11");
        VERIFY_CONTAINS(umpire->textOf("preview"), "A throw for Morale: 4th Texas");
        umpire->type("\n");
        QCOMPARE(last().outcome, "passes");
    }

    void aBareNumberLeavesAnEarlierCallAlone() {
        everyoneThrowsHisOwn();
        umpire->type("c 5 53 3 fra\n7\n4\n9\n2\n11\nnote smoke\n5\n");
        QCOMPARE(last().dice.size(), 2U);
        QVERIFY(last().dice.front().face == 11 && last().dice.back().face == 5);
    }

    void correctsWithANumberStillInTheLine() {
        umpire->type("m 4 / 2\n4");
        umpire->press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(umpire->find("consequences") != nullptr);
    }

    void asksWhetherASlashIsAFractionOrAThrow() {
        umpire->type("f 54 9 3/8\n");
        VERIFY_CONTAINS(umpire->notices(), "“3 / 8”");
    }

    void asksWhetherTwoDigitsAreOnePercentileThrow() {
        umpire = std::make_unique<Umpire>();
        umpire->open("manassas");
        umpire->skipToTurn(1);
        umpire->type("e 17 62 +18 / 4 7\n");
        VERIFY_CONTAINS(umpire->notices(), "one percentile throw or two");
    }

    void aCorrectionOpensAtItsDiceAndMustChangeSomething() {
        umpire->type("m 4 / 2\n");
        const int before = entries();
        umpire->press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(umpire->focusName(), "throw1");
        umpire->type("\n");
        VERIFY_CONTAINS(umpire->notices(), "Nothing has been changed");
        QCOMPARE(entries(), before);
        umpire->type("11\n");
        QTRY_COMPARE(umpire->field("4", "morale"), "good");
    }

    void aCorrectionAsksForAThrowThatItsOldCallDoesNotFit() {
        umpire->type("f 4 53 2 / 4\n");
        umpire->press(Qt::Key_E, Qt::ControlModifier);
        umpire->tabTo("range");
        umpire->type("4\n");
        QCOMPARE(umpire->focusName(), "throw1");
        VERIFY_CONTAINS(umpire->notices(), "This throw is new");
    }

    void theCalculatorOpensAtItsDiceAndKeepsToCalledOnes() {
        umpire->window.showCalculator();
        umpire->type("11\n4\n");
        const auto result = umpire->sentence();
        VERIFY_CONTAINS(result, "wins by");
        umpire->tabTo("flank");
        umpire->type(" \n");
        QCOMPARE(umpire->sentence(), result);
        QCOMPARE(umpire->focusName(), "throw1");
    }

    void noDiceBoxShowsWhileTheCursorIsInAQuestion() {
        umpire->type("i 4 53\n");
        QVERIFY(umpire->find("throw1") == nullptr);
        umpire->type("2");
        QVERIFY(umpire->find("throw1") != nullptr);
    }

    void aCorrectionTakesACalledTotal() {
        umpire->type("m 4 / 2\n");
        QCOMPARE(umpire->field("4", "morale"), "routed");
        umpire->type("correct / 11\n");
        QCOMPARE(umpire->textOf("throw1"), "11");
        umpire->type("\n");
        QTRY_COMPARE(umpire->field("4", "morale"), "good");
    }
};

BREVET_TEST(CalledDiceTest)

} // namespace brevet::tests

#include "called_dice_test.moc"
