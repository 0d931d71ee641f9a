#include "app/game/game_credits.h"
#include "forms/paper/print_dialog.h"
#include "tests/support/window/cut_off.h"
#include "tests/support/window/umpire.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace brevet::tests {

class EndPageTest : public QObject {
    Q_OBJECT

    /// Two figures of 60 men fall, and a form is left half filled.
    static void fightAndEnd(Umpire& umpire) {
        umpire.open("new-market-heights", {{"pickets", "no"}});
        umpire.skipToTurn(1);
        umpire.game().act(act::Do{.procedure = "fire",
                                  .inputs = {{"firer", "1st-texas"}, {"target", "6th-usct"}, {"range", "3"}},
                                  .results = {{"loss", "2"}}});
        umpire.game().act(act::Skip{.procedure = "morale", .inputs = {{"unit", "6th-usct"}}});
        umpire.type("f 4th-texas\n");
        umpire.game().act(act::End{});
        QTRY_VERIFY_WITH_TIMEOUT(umpire.find("fortune-union") != nullptr, 60000);
    }
    static void click(const Umpire& umpire, const QString& name) {
        QTest::mouseClick(umpire.find<QPushButton>(name), Qt::LeftButton);
    }

private Q_SLOTS:
    void standsAloneWithTheVerdictAndTheLosses() {
        Umpire umpire;
        fightAndEnd(umpire);
        VERIFY_CONTAINS(umpire.textOf("verdict"), "Confederate victory");
        VERIFY_CONTAINS(umpire.wordsOn("fortune-union"), "Men lost: 120");
        VERIFY_CONTAINS(umpire.wordsOn("fortune-confederate"), "Finest regiment 1st Texas");
        QVERIFY(umpire.find("form:fire") == nullptr && umpire.find("feed") == nullptr);
        QCOMPARE(umpire.notices(), "");
        umpire.window.resize(1280, 680);
        QCoreApplication::processEvents();
        QCOMPARE(cutOffIn(*umpire.find("ending")).join('\n'), "");
    }

    void leadsToTheFeedAndBackAndCanBeUndone() {
        Umpire umpire;
        fightAndEnd(umpire);
        click(umpire, "showFeed");
        QVERIFY(umpire.find("feed") != nullptr && umpire.find("readReport") == nullptr);
        click(umpire, "showEnding");
        const int volley = umpire.game().history().count() - 2;
        umpire.type(QString("correct %1\n").arg(volley));
        QVERIFY(umpire.find("showEnding") != nullptr);
        click(umpire, "showEnding");
        umpire.game().act({act::Note{}, "afterthought"});
        QVERIFY(umpire.find("undoEnding") == nullptr);
        umpire.game().undo();
        click(umpire, "undoEnding");
        QVERIFY(!umpire.game().state().clock.ended);
        QVERIFY(umpire.find("ending") == nullptr && umpire.find("feed") != nullptr && umpire.find("bar") != nullptr);
    }

    void takesThePlayersNamesToTheReport() {
        Umpire umpire;
        fightAndEnd(umpire);
        QTest::keyClicks(umpire.find<QLineEdit>("players-union"), "Ann");
        const auto date = umpire.textOf("playedOn");
        umpire.find<QLineEdit>("playedOn")->setText("3/4");
        click(umpire, "readReport");
        VERIFY_CONTAINS(umpire.notices(), "year, month and day");
        umpire.find<QLineEdit>("playedOn")->setText(date);
        QString shown;
        QTimer::singleShot(0, this, [&] {
            auto* dialog = umpire.window.findChild<PrintDialog*>();
            shown = dialog->findChild<QListWidget*>("printout")->currentItem()->text();
            dialog->reject();
        });
        click(umpire, "readReport");
        QCOMPARE(shown, "After-action report");
        QCOMPARE(creditsOf(umpire.game()).players["union"], "Ann");
    }
};

BREVET_TEST(EndPageTest)

} // namespace brevet::tests

#include "end_page_test.moc"
