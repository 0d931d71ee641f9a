#include "tests/support/window/umpire.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace brevet::tests {

/// Each scenario from the start page to its verdict, with no mouse and no pop-up.
class WholeGameTest : public QObject {
    Q_OBJECT

    static void startFromTheStartPage(Umpire& umpire, const QString& name) {
        const auto cards = umpire.find("scenarios")->findChildren<QAbstractButton*>().size();
        umpire.press(Qt::Key_Home);
        for (int card = 0; card < cards && umpire.textOf("name") != name; ++card) {
            umpire.press(Qt::Key_Right);
        }
        QCOMPARE(umpire.textOf("name"), name);
        umpire.tabTo("file");
        umpire.type(umpire.folder.filePath("whole.brevet") + '\n');
        QVERIFY2(umpire.window.gamePage() != nullptr, qPrintable(umpire.notices()));
    }

    /// Rolls what is due and takes each choice as offered.
    static void clearWhatIsDue(Umpire& umpire) {
        for (int round = 0; round < 100 && !umpire.game().state().due.empty(); ++round) {
            umpire.press(Qt::Key_F5);
            for (int asked = 0; asked < 20 && umpire.focusName() != "line"; ++asked) {
                umpire.type("\n");
            }
        }
        QVERIFY2(umpire.game().state().due.empty(), qPrintable(umpire.notices()));
    }

    static void playUntilTurn(Umpire& umpire, int turn) {
        for (int step = 0; step < 200 && umpire.game().state().clock.turn < turn &&
                           !umpire.game().state().clock.ended && !QTest::currentTestFailed();
             ++step) {
            clearWhatIsDue(umpire);
            umpire.press(Qt::Key_F8);
            if (umpire.notices().contains("This skips") || umpire.notices().contains("This ends")) {
                umpire.press(Qt::Key_Return, Qt::ControlModifier);
            }
        }
        clearWhatIsDue(umpire);
    }

private Q_SLOTS:
    void playsNewMarketHeights() {
        Umpire umpire;
        startFromTheStartPage(umpire, "New Market Heights");
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Set-up");
        umpire.press(Qt::Key_F7);
        VERIFY_CONTAINS(umpire.notices(), "Still due");
        umpire.press(Qt::Key_F6);
        umpire.type("3\n2\n");
        QCOMPARE(umpire.field("powhatan", "presence"), "absent");
        QCOMPARE(umpire.field("salem", "presence"), "on-table");
        playUntilTurn(umpire, 1);
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Fog 12\"");
        playUntilTurn(umpire, 3);
        VERIFY_CONTAINS(umpire.wordsOn("top"), "06:00 Turn 3 of 7");

        // The article's example as one guided charge: distance, fire, morale, contact and impact.
        umpire.type("c 5th-usct 4th-texas 3 fraise empty_muskets attacker_supports=36th-usct,38th-usct / 6 6\n");
        QVERIFY2(umpire.find("form:charge-fire") != nullptr, qPrintable(umpire.notices()));
        umpire.tabTo("fires");
        umpire.type(" \n");
        VERIFY_CONTAINS(umpire.sentence(), "holds its fire");
        umpire.type("55\n");
        QVERIFY(umpire.find("form:charge-concentrate") != nullptr);
        umpire.tabTo("defending");
        umpire.type("2\n34\n52\n");
        VERIFY_CONTAINS(umpire.sentence(), "5th USCT wins by 2");
        QCOMPARE(umpire.field("4th-texas", "figures"), "5");
        QCOMPARE(umpire.field("5th-usct", "cover"), "heavy-works");
        umpire.press(Qt::Key_Escape);
        umpire.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire.field("4th-texas", "figures"), "6");
        umpire.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(umpire.field("4th-texas", "figures"), "5");

        umpire.type("t height-1\nt height-2\n");
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Heights 2 of 4 Union needs 2");
        playUntilTurn(umpire, 99);
        VERIFY_CONTAINS(umpire.textOf("verdict"), "Union victory");
        VERIFY_CONTAINS(umpire.textOf("clock"), "08:00");

        const auto ended = umpire.game().state();
        umpire.press(Qt::Key_N, Qt::ControlModifier);
        umpire.type("\n");
        QVERIFY(umpire.game().state() == ended);
        VERIFY_CONTAINS(umpire.wordsOn("top"), "Game over");
    }

    void playsToAVerdict_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("turns");
        QTest::addColumn<QString>("verdict");
        // With nothing taken and nobody driven off, the defender's terms hold.
        QTest::newRow("brices") << "Brice's Cross Roads" << 12 << "union-tactical";
        QTest::newRow("newbern") << "Newbern" << 4 << "confederate-victory";
        QTest::newRow("manassas") << "Manassas, As It Should Have Been" << 99 << "confederate-victory";
    }

    void playsToAVerdict() {
        QFETCH(QString, name);
        QFETCH(int, turns);
        Umpire umpire;
        startFromTheStartPage(umpire, name);
        playUntilTurn(umpire, 1);
        const auto onTable = [&](const char* side) {
            const auto draft = umpire.game().draft();
            const auto unit = Compiler(*umpire.game().book())
                                  .formula(std::string("first('") + side + "'.units where presence == 'on-table')");
            return QString::fromStdString(draft.idOf(draft.evaluate(unit).subject()));
        };
        umpire.type("f " + onTable("union") + ' ' + onTable("confederate") + " 3\n");
        QCOMPARE(umpire.game().record(umpire.game().history().count()).entry.action.as<act::Do>()->procedure, "fire");
        playUntilTurn(umpire, turns);
        if (!umpire.game().state().clock.ended) {
            umpire.type("end\n");
            clearWhatIsDue(umpire);
        }
        VERIFY_CONTAINS(umpire.textOf("endedAt"), "Game over");
        QTEST(QString::fromStdString(umpire.game().state().clock.verdict), "verdict");
    }
};

BREVET_TEST(WholeGameTest)

} // namespace brevet::tests

#include "whole_game_test.moc"
