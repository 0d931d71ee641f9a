#include "app/table/awaited_throw.h"
#include "forms/game/players_window.h"
#include "tests/support/window/painted_text.h"
#include "tests/support/window/umpire.h"

#include <QAbstractButton>
#include <QApplication>

namespace brevet::tests {

/// A called number must not end up as the answer to something else. In New Market Heights, 4 is the 5th USCT and 53 is
/// the 4th Texas, with six figures.
class AnswersFirstTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] int entries() const { return umpire->game().history().count(); }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->skipToTurn(2);
    }

    void cleanup() { umpire.reset(); }

    void noThrowIsAwaitedBeforeItsQuestionIsAnswered() {
        const auto& game = umpire->game();
        act::Do impact{.procedure = "impact", .inputs = {{"attacker", "4"}, {"defender", "53"}}};
        QVERIFY(!throwAwaitedFor(*game.book(), game.state(), impact));
        impact.inputs["defender.engaged"] = "2";
        QVERIFY(throwAwaitedFor(*game.book(), game.state(), impact));
    }

    void thePlayersAreCalledOnlyOnceTheCursorHasLeftTheCount() {
        // A check is due too, and is not to be called for in the meantime.
        umpire->game().act(act::Do{.procedure = "fire",
                                   .inputs = {{"firer", "5"}, {"target", "52"}, {"range", "2"}},
                                   .results = {{"loss", "1"}},
                                   .overrule = true});
        umpire->window.gamePage()->showPlayersWindow();
        auto& players = *umpire->window.findChild<PlayersWindow*>();
        QTRY_VERIFY(wordsOn(players).contains("Confederate throws"));
        umpire->window.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &umpire->window);
        umpire->type("i 4 53\n");
        QCOMPARE(umpire->focusName(), "defender.engaged");
        QTRY_VERIFY(!wordsOn(players).contains("throws"));
        umpire->type("2");
        players.refresh();
        QVERIFY(!wordsOn(players).contains("throws"));
        umpire->tabTo("throw1");
        QTRY_VERIFY(wordsOn(players).contains("Union throws 2d6 5th USCT, Attacker's impact"));
    }

    void aCountThatCouldBeAThrowIsReadBack() {
        umpire->type("i 4 53\n");
        VERIFY_CONTAINS(umpire->textOf("prompt"), "not for the dice");
        umpire->type("5");
        VERIFY_CONTAINS(umpire->notices(), "“Defender: Figures in contact” is taken as 5. If that was a throw");
        umpire->press(Qt::Key_Backspace);
        // No throw of two dice is 1.
        umpire->type("1");
        QVERIFY(!umpire->notices().contains("If that was a throw"));
    }

    void aCountOfMoreThanTheUnitHasIsRefused() {
        const int before = entries();
        umpire->type("i 4 53\n11\n");
        QCOMPARE(entries(), before);
        VERIFY_CONTAINS(umpire->notices(), "6");
        QCOMPARE(umpire->focusName(), "defender.engaged");
    }

    void aChangeToTheSameFormationIsAskedAbout() {
        const int before = entries();
        umpire->type("o 53\n");
        QCOMPARE(entries(), before);
        VERIFY_CONTAINS(umpire->notices(), "New formation");
    }

    void anUndoneImpactComesBackToTheCard() {
        umpire->type("c 4 53 1 / 6\n4\n11\n2\n12\n2\n");
        VERIFY_CONTAINS(umpire->sentence(), "5th USCT wins");
        umpire->window.gamePage()->undo();
        QVERIFY(umpire->find("form:impact") != nullptr);
        VERIFY_CONTAINS(umpire->textOf("prompt"), "5th USCT, Attacker's impact");
        QVERIFY(umpire->find<QAbstractButton>("procedure:charge")->isChecked());
        QVERIFY(!umpire->find<QAbstractButton>("moreProcedures")->isChecked());
        QTRY_VERIFY(umpire->wordsOn("odds").contains("5th USCT wins"));
    }
};

BREVET_TEST(AnswersFirstTest)

} // namespace brevet::tests

#include "answers_first_test.moc"
