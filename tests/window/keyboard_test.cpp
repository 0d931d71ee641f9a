#include "forms/procedure/odds_chart.h"
#include "tests/support/window/umpire.h"

#include <QLineEdit>

namespace brevet::tests {

/// In New Market Heights, 12 is the 67th Ohio, 51 the 1st Texas and 4 the 5th USCT.
class KeyboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] Entry last() const { return umpire->game().record(umpire->game().history().lastAction()).entry; }
    [[nodiscard]] QList<int> faces() const {
        QList<int> thrown;
        for (const auto& die : last().dice) {
            thrown << die.face;
        }
        return thrown;
    }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->game().act(act::Set{"pond-brigade", {{"presence", "on-table"}}});
        umpire->skipToTurn(2);
    }

    void cleanup() { umpire.reset(); }

    void firesInTwelveKeystrokes() {
        umpire->type("f 12 51 4.5\n");
        QCOMPARE(umpire->keystrokes, 12);
        QVERIFY(last().action.typedInputs() ==
                (Inputs{{"firer", "67th-ohio"}, {"target", "1st-texas"}, {"range", "4.5"}}));
        VERIFY_CONTAINS(umpire->sentence(), "67th Ohio");
    }

    void firesFromTheFormInTwelveKeystrokes() {
        umpire->type("f\n12\t51\t4.5\n");
        QCOMPARE(umpire->keystrokes, 12);
        QCOMPARE(last().action.typedInputs().at("range"), "4.5");
        QCOMPARE(umpire->focusName(), "line");
    }

    void resolvesAnImpactWithRealDiceOnceItsQuestionIsAnswered() {
        umpire->type("i\n12\t51\t34\t52\n");
        VERIFY_CONTAINS(umpire->notices(), "Please answer “Defender: Figures in contact”");
        umpire->type("\n");
        QCOMPARE(umpire->keystrokes, 15);
        QCOMPARE(last().action.as<act::Do>()->procedure, "impact");
        QCOMPARE(faces(), (QList{3, 4, 5, 2}));
        QVERIFY(std::ranges::all_of(last().dice, &Die::typed));
    }

    void readsBackNamesAndOdds() {
        umpire->type("i 12 51");
        VERIFY_CONTAINS(umpire->textOf("preview"), "67th Ohio, 1st Texas");
        // 2d6+6-3 against 2d6+4-0: the attacker needs two more on the dice, 435 throws of 1296.
        QTRY_VERIFY2(umpire->textOf("preview").contains("Attacker wins: 34%"), qPrintable(umpire->textOf("preview")));
        QCOMPARE(umpire->find<OddsChart>("odds")->bars().front().exact, "145/432");
    }

    void completesAndRecalls() {
        umpire->type("mor\tham\t");
        QCOMPARE(umpire->textOf("line"), "morale 3rd-new-hampshire");
        umpire->press(Qt::Key_Escape);
        umpire->type("m hampt\t/ 66\n");
        QCOMPARE(faces(), (QList{6, 6}));
        umpire->press(Qt::Key_Up);
        QCOMPARE(umpire->textOf("line"), "m hamptons-legion / 66");
    }

    void repeatsWithOneKey() {
        umpire->type("f 12 51 4 1/2 / 1 1\n");
        const int entries = umpire->game().history().count();
        umpire->press(Qt::Key_F4);
        QCOMPARE(umpire->game().history().count(), entries + 1);
        QCOMPARE(last().action.typedInputs().at("range"), "4.5");
        QVERIFY(std::ranges::none_of(last().dice, &Die::typed));
    }

    void handlesABrigadeInOneGo() {
        umpire->type("o draper column\n");
        for (const auto* regiment : {"5th-usct", "36th-usct", "38th-usct"}) {
            QCOMPARE(umpire->field(regiment, "formation"), "column");
        }
    }

    void updatesTotalsAsYouType() {
        umpire->type("m\n51");
        VERIFY_CONTAINS(umpire->textOf("working"), "MMP of 1st Texas = 0");
        umpire->tabTo("from_behind");
        umpire->type(" ");
        VERIFY_CONTAINS(umpire->textOf("working"), "MMP of 1st Texas = 3");
    }

    void refusesInPlaceAndLetsTheUmpireOverrule() {
        const auto before = umpire->game().state();
        umpire->type("f 12 51 2 / 19\n");
        VERIFY_CONTAINS(umpire->notices(), "3 to 18");
        umpire->press(Qt::Key_Escape);
        umpire->type("f 12 4 2\n");
        VERIFY_CONTAINS(umpire->notices(), "same side");
        QVERIFY(umpire->game().state() == before);
        umpire->press(Qt::Key_Return, Qt::ControlModifier);
        VERIFY_CONTAINS(umpire->textOf("remarks"), "Overruled by the umpire");
    }

    void takesTheUmpiresOwnResult() {
        umpire->type("f\n12\t51\t2");
        umpire->tabTo("umpire");
        umpire->type(" ");
        umpire->tabTo("result:loss");
        umpire->type("2\n");
        QCOMPARE(umpire->field("1st-texas", "figures"), "2");
    }

    void editsRenamesAndSplitsFromTheRoster() {
        umpire->press(Qt::Key_F3);
        umpire->type("67th\n");
        umpire->tabTo("name");
        umpire->type("Hood's \"A\" & <b>B</b>\n");
        QCOMPARE(umpire->field("12", "name"), "Hood's \"A\" & <b>B</b>");
        VERIFY_CONTAINS(umpire->sentence(), "<b>B</b>");
        umpire->press(Qt::Key_F2);
        umpire->tabTo("figures");
        umpire->type("2");
        umpire->tabTo("split");
        umpire->type("\n");
        QCOMPARE(umpire->field("12", "figures"), "4");
        VERIFY_CONTAINS(umpire->sentence(), "is split off");
    }

    void rollsInTheTrayAndTalliesEachSide() {
        umpire->type("i 12 51 defender.engaged=2 / 6 6 1 2\nroll 3d1+4\n");
        QCOMPARE(umpire->textOf("rolled"), "[1 1 1] → 7");
        // Two fair dice average 3.5 ± 1.96 × sqrt(35/12/2).
        VERIFY_CONTAINS(umpire->textOf("tally"), "Union, d6: 2 thrown, average 6.00, expected 1.13 – 5.87. High.");
    }
};

BREVET_TEST(KeyboardTest)

} // namespace brevet::tests

#include "keyboard_test.moc"
