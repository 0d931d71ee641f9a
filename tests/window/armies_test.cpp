#include "forms/armies/army_list.h"
#include "forms/common/preferences.h"
#include "forms/game/subject_form.h"
#include "rules/play/subjects.h"
#include "tests/support/window/cut_off.h"
#include "tests/support/window/umpire.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSignalSpy>

namespace brevet::tests {

/// The army cards on the flanks of the desk, and the forms that they open.
class ArmiesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] ArmyList& list(const QString& side) const { return *umpire->find<ArmyList>("roster:" + side); }
    [[nodiscard]] QRect areaOf(const QString& side, const char* name) const {
        QCoreApplication::processEvents();
        return list(side).areaOf(findSubject(umpire->game().draft(), name, everyKind));
    }
    [[nodiscard]] bool isInView(const QString& side, const char* name) const {
        const auto area = areaOf(side, name);
        return !area.isEmpty() && list(side).viewport()->rect().contains(area);
    }
    void click(const QString& side, const char* name) const {
        const auto area = areaOf(side, name);
        QTest::mouseClick(list(side).viewport(), Qt::LeftButton, {}, {area.left() + 30, area.center().y()});
    }
    void clickPencil(const QString& side, const char* name) const {
        const auto area = areaOf(side, name);
        QTest::mouseClick(list(side).viewport(), Qt::LeftButton, {}, {list(side).width() - 20, area.bottom() - 10});
    }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->window.resize(1366, 768);
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->skipToTurn(2);
        umpire->press(Qt::Key_Escape);
    }

    void cleanup() { umpire.reset(); }

    void takesAVolleyInTwoClicksAndARange() {
        umpire->type("f\n");
        const auto target = areaOf("confederate", "4th-texas");
        const auto neighbour = areaOf("union", "37th-usct");
        click("union", "22nd-usct");
        QCOMPARE(areaOf("confederate", "4th-texas"), target);
        QCOMPARE(areaOf("union", "37th-usct"), neighbour);
        click("confederate", "4th-texas");
        umpire->type("2\n");
        const auto inputs = umpire->game().record(umpire->game().history().lastAction()).entry.action.typedInputs();
        QCOMPARE(inputs.at("firer"), "22nd-usct");
        QCOMPARE(inputs.at("target"), "4th-texas");
    }

    void followsTheLineAsItIsTyped() {
        QVERIFY(!isInView("union", "45th-usct"));
        umpire->type("f 45th-usct 51 ");
        QVERIFY(isInView("union", "45th-usct"));
        QVERIFY(isInView("confederate", "1st-texas"));
    }

    void opensAFoldedCommandForGoodWhenItsUnitIsNamed() {
        click("union", "holman-brigade");
        QVERIFY(!isInView("union", "1st-usct"));
        umpire->press(Qt::Key_Escape);
        umpire->type("set 1st-usct figures=5\n");
        QVERIFY(isInView("union", "1st-usct"));
        VERIFY_CONTAINS(umpire->wordsOn("army:union"), "5 of 6");
        umpire->type("set 51 cover=open\n");
        QVERIFY(isInView("union", "1st-usct"));
    }

    void foldsNoActiveCommandToMakeRoom() {
        umpire->type("set abbot-brigade presence=on-table\n");
        umpire->window.resize(1366, 560);
        umpire->skipToTurn(3);
        for (const auto* name : {"1st-usct", "5th-usct", "4th-usct", "6th-connecticut"}) {
            QVERIFY2(!areaOf("union", name).isEmpty(), name);
        }
    }

    void setsACommandsCoverInOneStep() {
        const int entries = umpire->game().history().count();
        clickPencil("union", "holman-brigade");
        umpire->find<QComboBox>("cover")->setFocus();
        umpire->type("Wall\n");
        QCOMPARE(umpire->game().history().count(), entries + 1);
        QCOMPARE(umpire->field("1st-usct", "cover") + umpire->field("37th-usct", "cover"), "wallwall");
        umpire->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire->field("1st-usct", "cover") + umpire->field("37th-usct", "cover"), "openopen");
        umpire->type("set holman-brigade formation=column\n");
        QCOMPARE(umpire->field("22nd-usct", "formation"), "column");
    }

    void keepsAnOpenFormUpToDate() {
        clickPencil("union", "22nd-usct");
        QCOMPARE(umpire->find<QComboBox>("parent")->currentText(), "Holman's Brigade");
        umpire->tabTo("level");
        umpire->type("3");
        umpire->game().act(act::Set{"22nd-usct", {{"figures", "5"}, {"level", "2"}}});
        QCOMPARE(umpire->textOf("figures"), "5");
        QCOMPARE(umpire->textOf("level"), "3");
    }

    void closesTheFormOfAUnitThatIsGone() {
        umpire->type("split 22nd-usct name=Wing\n");
        clickPencil("union", "wing");
        QVERIFY(umpire->find<SubjectForm>() != nullptr);
        umpire->game().undo();
        QVERIFY(umpire->find<SubjectForm>() == nullptr);
        QVERIFY(!umpire->wordsOn("army:union").contains("Wing"));
    }

    void findsLeadersAndObjectivesOnEitherFlank() {
        for (const auto& [typed, name] :
             {std::pair("dubose", "Col. Dudley DuBose"), {"front-line", "Front-line gun position"}}) {
            umpire->press(Qt::Key_F3);
            umpire->type(QString(typed) + '\n');
            QCOMPARE(umpire->find<SubjectForm>()->findChild<QWidget*>("name")->property("text").toString(), name);
            QVERIFY(umpire->find("search") == nullptr);
        }
    }

    void scrollsUnderAFingerWithoutChoosing() {
        umpire->window.resize(1366, 560);
        umpire->type("f 45th-usct ");
        auto& roster = list("union");
        QCoreApplication::processEvents();
        roster.verticalScrollBar()->setValue(0);
        const QSignalSpy clicks(&roster, &ArmyList::clicked);
        QTest::mousePress(roster.viewport(), Qt::LeftButton, {}, {100, 150});
        QTest::mouseMove(roster.viewport(), {100, 110});
        QTest::mouseRelease(roster.viewport(), Qt::LeftButton, {}, {100, 110});
        QCOMPARE(roster.verticalScrollBar()->value(), 40);
        QVERIFY(clicks.isEmpty());
    }

    void packsAUnitIntoOneLine() {
        const int roomy = areaOf("union", "1st-usct").height();
        preferences::compactRoster.set(true);
        umpire->window.gamePage()->reword();
        QVERIFY(areaOf("union", "1st-usct").height() < roomy * 2 / 3);
    }

    void cutsNoNameShort() {
        umpire->type("set 1 name=\"The Honourable Company of Schleswig-Holsteinischefreiwilligenscharfschuetzen\" "
                     "morale=shaken formation=disorder cover=heavy-woods hidden=yes\n");
        QCoreApplication::processEvents();
        auto words = umpire->wordsOn("army:union");
        VERIFY_CONTAINS(words.remove(' '), "Holsteinischefreiwilligenscharfschuetzen");
        QCOMPARE(cutOffIn(umpire->window).filter(QRegularExpression("army:|roster:")), QStringList());
    }
};

BREVET_TEST(ArmiesTest)

} // namespace brevet::tests

#include "armies_test.moc"
