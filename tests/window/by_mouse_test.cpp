#include "app/game/outlook.h"
#include "forms/armies/army_list.h"
#include "forms/game/form_stack.h"
#include "forms/procedure/fitted_scroll.h"
#include "forms/procedure/procedure_form.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"
#include "tests/support/app/random_player.h"
#include "tests/support/window/umpire.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

namespace brevet::tests {

/// The work card with no keyboard. In New Market Heights, 4, 5 and 6 are Draper's regiments and 53 is the 4th Texas.
class ByMouseTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] int entries() const { return umpire->game().history().count(); }
    [[nodiscard]] Entry last() const { return umpire->game().record(umpire->game().history().lastAction()).entry; }

    static void settle() {
        for (int pass = 0; pass < 4; ++pass) {
            QApplication::processEvents();
        }
    }

    /// Through the window, so that a control that is covered or out of view is missed.
    void clickAt(const QWidget* widget, const QPoint& place) const {
        QTest::mouseClick(umpire->window.windowHandle(), Qt::LeftButton, {}, widget->mapTo(&umpire->window, place));
        settle();
    }

    void click(const QStringList& names) const {
        for (const auto& name : names) {
            settle();
            const auto* widget = umpire->find(name);
            QVERIFY2(widget != nullptr, qPrintable(name + " is not in view: " + umpire->wordsOn("forms")));
            clickAt(widget, widget->rect().center());
        }
    }

    void clickAndNothingMoves(const QStringList& keys) const {
        const auto places = [&] {
            const auto* button = umpire->find("resolve");
            return QList{umpire->find("pad")->mapTo(&umpire->window, QPoint()),
                         button->mapTo(&umpire->window, button->rect().topRight())};
        };
        const auto before = places();
        for (const auto& key : keys) {
            click({key});
            QTRY_VERIFY(umpire->find<ProcedureForm>()->hasOdds());
            settle();
            QCOMPARE(places(), before);
        }
    }

    [[nodiscard]] QString picked(const QString& first, const QString& second) const {
        return umpire->textOf(first) + ' ' + umpire->textOf(second);
    }

    [[nodiscard]] bool clickRow(SubjectRef subject) const {
        for (auto* army : umpire->window.findChildren<ArmyList*>()) {
            if (army->isVisible() && !army->areaOf(subject).isEmpty()) {
                auto* bar = army->verticalScrollBar();
                bar->setValue(bar->value() + army->areaOf(subject).top());
                const auto area = army->areaOf(subject);
                clickAt(army->viewport(), {area.left() + 30, area.center().y()});
                return true;
            }
        }
        return false;
    }

    /// Unfolds its brigade first, if need be.
    void clickUnit(const std::string& label) const {
        settle();
        const auto unit = findSubject(umpire->game().draft(), label, only(Kind::Unit));
        QVERIFY(clickRow(unit) ||
                (clickRow(umpire->game().draft().stored(unit, slot::parent).subject()) && clickRow(unit)));
    }

    [[nodiscard]] QStringList whatScrollsOnTheCard() const {
        QStringList names;
        for (const auto* scroll : umpire->find<ProcedureForm>()->findChildren<FittedScroll*>()) {
            if (scroll->verticalScrollBar()->maximum() > 0) {
                names << QString("%1 by %2").arg(scroll->objectName()).arg(scroll->verticalScrollBar()->maximum());
            }
        }
        return names;
    }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->skipToTurn(2);
        settle();
    }

    void cleanup() {
        QCOMPARE(umpire->keystrokes, 0);
        umpire.reset();
    }

    void aVolleyIsFirerTargetRangeAndRoll() {
        VERIFY_CONTAINS(umpire->textOf("prompt"), "Firer: click");
        clickUnit("4");
        VERIFY_CONTAINS(umpire->textOf("prompt"), "Target: click");
        clickUnit("53");
        const int before = entries();
        click({"resolve"});
        QCOMPARE(entries(), before);
        clickAndNothingMoves({"key:9", "key:9", "key:Clear", "key:2", "key:½"});
        click({"resolve"});
        QVERIFY(last().action.typedInputs() ==
                (Inputs{{"firer", "5th-usct"}, {"target", "4th-texas"}, {"range", "2.5"}}));
    }

    void aWrongPickIsTakenBack() {
        clickUnit("5");
        clickUnit("5");
        clickUnit("4");
        clickUnit("52");
        click({"target:takeBack"});
        clickUnit("53");
        QCOMPARE(umpire->textOf("firer") + ' ' + umpire->textOf("target"), "4 53");
        click({"cancel"});
        QCOMPARE(umpire->textOf("firer") + umpire->textOf("target"), "");
    }

    void aClickReplacesTheUnitOfItsOwnSide() {
        umpire = std::make_unique<Umpire>();
        // With pickets about, a bare 5 could be one of them.
        umpire->open("new-market-heights");
        umpire->skipToTurn(2);
        settle();
        QVERIFY(umpire->find("firer.firing") == nullptr);
        for (const auto* unit : {"4", "52", "53", "5"}) {
            clickUnit(unit);
        }
        QCOMPARE(picked("firer", "target"), "5 53");
        click({"key:2", "resolve"});
        QVERIFY(last().action.typedInputs() ==
                (Inputs{{"firer", "36th-usct"}, {"target", "4th-texas"}, {"range", "2"}}));
    }

    void aClickThatCouldMeanEitherSaysSo() {
        for (const auto* unit : {"4", "5", "6"}) {
            clickUnit(unit);
        }
        QCOMPARE(picked("firer", "target"), "4 5");
        VERIFY_CONTAINS(umpire->notices(), "38th USCT was not taken");
    }

    void picksGoWithAChangeOfCardAndANewPhaseBringsTheUsualOne() {
        click({"procedure:charge"});
        clickUnit("4");
        clickUnit("53");
        click({"procedure:fire"});
        QCOMPARE(picked("firer", "target"), "4 53");
        click({"procedure:attach"});
        QCOMPARE(picked("leader", "unit").trimmed(), "53");
        umpire->game().act(act::Next{});
        settle();
        QCOMPARE(umpire->window.findChild<FormStack*>()->currentWidget()->objectName(), "form:fire");
        QCOMPARE(picked("firer", "target"), " ");
    }

    void aCalledVolleyIsFoundOnTheCard() {
        clickUnit("4");
        clickUnit("53");
        VERIFY_CONTAINS(umpire->textOf("prompt"), "Range: click the number. These keys are not for the dice.");
        clickAndNothingMoves({"key:2", "key:Called throw", "key:6"});
        click({"resolve"});
        QCOMPARE(last().action.typedInputs().at("range"), "2");
        QVERIFY(last().dice.front().typed && last().dice.front().face == 6);

        click({"cancel", "playersThrow"});
        clickUnit("5");
        clickUnit("53");
        const int before = entries();
        click({"key:2", "resolve"});
        QCOMPARE(entries(), before);
        VERIFY_CONTAINS(umpire->textOf("prompt"), "Total thrown?");
    }

    void aMendedRangeReplacesTheOldOneAndDoubtsTheThrow() {
        clickUnit("4");
        clickUnit("53");
        click({"key:1", "key:Called throw", "key:7", "range", "key:6"});
        QCOMPARE(umpire->textOf("range"), "6");
        // Close range gives more dice.
        VERIFY_CONTAINS(umpire->notices(), "“7” was called for");
        const int before = entries();
        click({"resolve"});
        QCOMPARE(entries(), before);
        VERIFY_CONTAINS(umpire->notices(), "Enter the new throw");
        clickUnit("5");
        click({"resolve"});
        QCOMPARE(entries(), before);
        click({"resolve"});
        QCOMPARE(entries(), before + 1);
    }

    void aThirdUnitInAChargeCouldBeASupport() {
        click({"procedure:charge"});
        for (const auto* unit : {"4", "53", "5"}) {
            clickUnit(unit);
        }
        QCOMPARE(picked("attacker", "defender"), "4 53");
        VERIFY_CONTAINS(umpire->notices(), "36th USCT was not taken: first click the box");
    }

    void anEnemyDoesNotReplaceTheOneUnitOfACard() {
        click({"procedure:morale"});
        clickUnit("4");
        clickUnit("53");
        QCOMPARE(umpire->textOf("unit"), "4");
        VERIFY_CONTAINS(umpire->notices(), "4th Texas was not taken");
    }

    void aCallNeverOverwritesAnotherWhenAThrowLapsesOrComes() {
        umpire = std::make_unique<Umpire>();
        umpire->open("newbern", {{"hidden_movement", "no"}});
        umpire->skipToTurn(1);
        umpire->game().act(act::Do{.procedure = "charge",
                                   .inputs = {{"attacker", "4"}, {"defender", "52"}, {"distance", "4"}},
                                   .results = {{"outcome", "reaches"}},
                                   .overrule = true});
        umpire->window.findChild<FormStack*>()
            ->showForm(actionFor(umpire->game().draft(), umpire->game().state().due.back()))
            ->focusFirstGap();
        // The charger fails its morale, so the defender's is not thrown.
        click({"key:5", "key:3"});
        QVERIFY(umpire->find("key:9") == nullptr);
        VERIFY_CONTAINS(umpire->textOf("prompt"), "No further throw");
        click({"throw2", "key:12", "key:4"});
        QCOMPARE(picked("throw1", "throw2") + ' ' + umpire->textOf("throw3"), "5 12 4");
    }

    void aWholeChargeWithCalledDice() {
        click({"diceTray", "ownDice:union", "ownDice:confederate", "procedure:charge"});
        clickUnit("5");
        clickUnit("53");
        click({"key:3", "attacker.empty_muskets", "attacker_supports"});
        for (const auto* support : {"4", "3", "6", "3"}) {
            clickUnit(support);
        }
        click({"key:Done", "key:7", "resolve"});
        QCOMPARE(last().action.typedInputs().at("attacker_supports"), "5th-usct,38th-usct");
        QCOMPARE(last().outcome, "reaches");
        // Defensive fire that misses, the defender's morale, and two of his figures in contact.
        click({"key:4", "resolve", "key:11", "resolve", "key:2", "resolve"});
        QVERIFY(umpire->find("form:impact") != nullptr);
        VERIFY_CONTAINS(umpire->wordsOn("steps").simplified(), "Charge ✓ Fire ✓ Morale ✓");
        QCOMPARE(whatScrollsOnTheCard(), QStringList());
        QCOMPARE(umpire->find<QLineEdit>("attacker_supports")->placeholderText(), "4, 6");
        QVERIFY(umpire->find("attacker.formation") == nullptr && umpire->find("flank") == nullptr);
        // Elite 3 in heavy works has an MMP of 0, and two of its figures are in contact.
        VERIFY_CONTAINS(umpire->textOf("opposing"), "Dice +2: Figures in contact +2, MMP of 4th Texas");
        VERIFY_CONTAINS(umpire->find("totals")->toolTip(), "final impact value (FIV)");
        clickUnit("1");
        VERIFY_CONTAINS(umpire->notices(), "1st USCT was not taken");
        clickAndNothingMoves({"key:12"});
        VERIFY_CONTAINS(umpire->textOf("throwHeading2"), "4th Texas, Defender's impact: cannot succeed");
        clickAndNothingMoves({"key:2"});
        VERIFY_CONTAINS(umpire->textOf("throwReadBack2"), "total 2\u00a0→\u00a036th USCT wins");
        QVERIFY(!umpire->textOf("working").contains("Falls back"));
        click({"resolve"});
        QCOMPARE(last().outcome, "attacker-wins");
        QVERIFY(last().dice.front().face == 12 && last().dice.back().face == 2);
    }

    void aWholeChargeWithBrevetsDice() {
        click({"procedure:charge"});
        clickUnit("5");
        clickUnit("53");
        click({"key:1", "resolve"});
        for (int stage = 0; stage < 12 && !umpire->game().state().due.empty(); ++stage) {
            click({"resolve"});
        }
        QVERIFY(umpire->game().state().due.empty());
        QVERIFY(umpire->find("form:fire") != nullptr);
        VERIFY_CONTAINS(umpire->textOf("prompt"), "Firer: click");
    }

    void aMeleePhaseHasItsOwnUsualCard() {
        umpire = std::make_unique<Umpire>();
        umpire->open("manassas");
        umpire->skipToTurn(1);
        umpire->game().act(act::Next{});
        settle();
        QVERIFY(umpire->find("form:melee") != nullptr);
    }

    void whatIsDueIsRolledCalledOrSkipped() {
        const auto oweACheck = [&] {
            umpire->game().act(act::Do{.procedure = "fire",
                                       .inputs = {{"firer", "4"}, {"target", "53"}, {"range", "2"}},
                                       .results = {{"loss", "1"}},
                                       .overrule = true});
            QCOMPARE(umpire->game().state().due.size(), 1U);
        };
        QVERIFY(umpire->find("due") == nullptr);
        oweACheck();
        click({"dueOpen1", "key:12", "resolve"});
        QCOMPARE(last().dice.front().face, 12);
        QVERIFY(umpire->find("form:fire") != nullptr);
        for (const auto& way : {QStringList{"dueSkip1"}, {"dueOpen1", "skip"}}) {
            oweACheck();
            click(way);
            QVERIFY(last().action.is<act::Skip>() && umpire->game().state().due.empty());
        }
        oweACheck();
        click({"dueRoll1"});
        QCOMPARE(last().action.as<act::Do>()->procedure, "morale");
    }

    void theRestIsRolledAfterOneCall() {
        umpire->window.findChild<FormStack*>()->showForm(act::Do{"impact", {{"attacker", "4"}, {"defender", "53"}}});
        click({"key:2", "key:9"});
        QCOMPARE(umpire->textOf("resolve"), "Roll the rest");
        click({"throw1", "resolve"});
        QVERIFY(last().dice.front().typed && !last().dice.back().typed);
    }

    void aLeaderIsPickedOnTheCard() {
        click({"procedure:attach", "padList"});
        auto* list = QApplication::activePopupWidget();
        QVERIFY(list != nullptr);
        QTest::mouseClick(list->findChild<QAbstractButton*>("key:draper"), Qt::LeftButton);
        clickUnit("6");
        click({"resolve"});
        QVERIFY(last().action.typedInputs() == (Inputs{{"leader", "draper"}, {"unit", "38th-usct"}}));
    }

    void everyFormFitsWithoutScrolling_data() {
        QTest::addColumn<QString>("scenario");
        for (const auto& scenario : bundledScenarios()) {
            QTest::newRow(qPrintable(scenario)) << scenario;
        }
    }

    void everyFormFitsWithoutScrolling() {
        QFETCH(QString, scenario);
        umpire = std::make_unique<Umpire>();
        umpire->open(scenario);
        umpire->skipToTurn(1);
        RandomPlayer player(umpire->game().book(), 1);
        player.state = umpire->game().state();
        QStringList scrolling;
        for (const auto* procedure : offeredProcedures(*player.book, false)) {
            auto action = player.actionFor(*procedure).value_or(act::Do{procedure->id});
            std::erase_if(action.inputs, [&](const auto& entry) {
                const auto* input = findById(procedure->inputs, entry.first);
                return input == nullptr || !input->required;
            });
            auto* form = umpire->window.findChild<FormStack*>()->showForm(action);
            QTRY_VERIFY(form->hasOdds());
            settle();
            for (const auto& part : whatScrollsOnTheCard()) {
                scrolling << qt(procedure->id) + ' ' + part;
            }
        }
        QCOMPARE(scrolling.join(", "), "");
    }

    void setUpShowsItsListUntilAFormIsAskedFor() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights");
        QVERIFY(umpire->find("setUp") != nullptr && umpire->find<ProcedureForm>() == nullptr);
        click({"procedure:attach"});
        QVERIFY(umpire->find("setUp") == nullptr && umpire->find("form:attach") != nullptr);
        click({"cancel"});
        QVERIFY(umpire->find("setUp") != nullptr && umpire->find<ProcedureForm>() == nullptr);
    }
};

BREVET_TEST(ByMouseTest)

} // namespace brevet::tests

#include "by_mouse_test.moc"
