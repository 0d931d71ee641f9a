#include "app/game/outlook.h"
#include "app/report/printout.h"
#include "forms/charts/chart_editor.h"
#include "forms/common/preferences.h"
#include "forms/editor/scenario_editor.h"
#include "forms/game/form_stack.h"
#include "forms/game/players_window.h"
#include "forms/paper/print_dialog.h"
#include "forms/phones/declarations_card.h"
#include "forms/phones/invite_dialog.h"
#include "forms/procedure/procedure_form.h"
#include "forms/rosters/pick_up_dialog.h"
#include "forms/shell/about_dialog.h"
#include "forms/shell/help_window.h"
#include "forms/start/start_page.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/phones.h"
#include "tests/support/app/random_player.h"
#include "tests/support/window/cut_off.h"
#include "tests/support/window/umpire.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QMenuBar>
#include <QTabWidget>

namespace brevet::tests {

/// Walks every screen, in each language and at each size, and fails on whatever is cut off.
/// BREVET_SHOTS names a folder for a picture of each screen that fails.
class EveryScreenTest : public QObject {
    Q_OBJECT

    /// A window has the screen, less its title bar and the desktop's task bar.
    static constexpr QSize frame{0, 70};

    static void settle(QWidget& window) {
        QVERIFY(QTest::qWaitFor(
            [&] { return std::ranges::all_of(window.findChildren<ProcedureForm*>(), &ProcedureForm::hasOdds); },
            30'000));
        // Each enclosing layout takes a pass to follow.
        for (int pass = 0; pass < 8; ++pass) {
            QApplication::processEvents();
        }
    }

    void look(QWidget& window, const QString& screen) {
        QFETCH(QList<QSize>, displays);
        // Only the reading needs it painted.
        window.setUpdatesEnabled(false);
        for (const auto& display : displays) {
            window.resize(display - frame);
            settle(window);
            auto faults = cutOffIn(window);
            if (!faults.isEmpty()) {
                // A timer or another thread may have stirred the layouts in the last pass. A true fault stays.
                QTest::qWait(200);
                settle(window);
                faults = cutOffIn(window);
            }
            if (window.size() != display - frame) {
                faults << QString("the window needs %1x%2").arg(window.width()).arg(window.height());
            }
            const auto place = QString("%1 at %2x%3").arg(screen).arg(display.width()).arg(display.height());
            bool isNew = false;
            for (const auto& fault : faults) {
                isNew = faults_.try_emplace(fault, place).second || isNew;
            }
            if (const auto folder = qEnvironmentVariable("BREVET_SHOTS"); isNew && !folder.isEmpty()) {
                window.grab().save(QDir(folder).filePath(QString("%1 %2.png").arg(QTest::currentDataTag(), place)));
            }
        }
    }

    void lookAtEachForm(Umpire& umpire, RandomPlayer& player) {
        for (const auto& procedure : umpire.game().book()->procedures) {
            player.state = umpire.game().state();
            if (const auto action = player.actionFor(procedure); action && procedure.offered) {
                umpire.window.findChild<FormStack*>()->showForm(*action);
                look(umpire.window, "the form of " + qt(procedure.id));
            }
        }
        umpire.window.gamePage()->idle();
    }

    /// Looks once at what each procedure leaves on the desk, which brings up the stages and what falls due.
    void playAtRandom(Umpire& umpire, RandomPlayer& player) {
        constexpr int actions = 90;
        auto& game = umpire.game();
        std::set<std::string> seen;
        for (int step = 0; step < actions && !game.state().clock.ended; ++step) {
            player.state = game.state();
            auto action = player.anyAction();
            const auto* deed = action.as<act::Do>();
            const auto id = deed != nullptr ? deed->procedure : "next";
            const bool isNew = seen.insert(id).second;
            if (isNew && deed != nullptr && !game.book()->procedure(id).offered) {
                umpire.window.findChild<FormStack*>()->showForm(action);
                look(umpire.window, "the form of " + qt(id));
            }
            refusalOf([&] { game.act(action); });
            if (isNew) {
                look(umpire.window, "the desk after " + qt(id));
            }
        }
    }

    void lookAtThePanels(Umpire& umpire) {
        auto& page = *umpire.window.gamePage();
        const std::map<QString, std::function<void()>> panels{{"an entry's working", [&] { page.focusLog(); }},
                                                              {"a correction", [&] { page.correct(); }},
                                                              {"a strike", [&] { page.strike(); }},
                                                              {"my book", [&] { page.myBookSays(); }},
                                                              {"the dice tray", [&] { page.showDice(); }},
                                                              {"a refusal", [&] { umpire.type("set 1 zzz=1\n"); }},
                                                              {"a unit", [&] {
                                                                   page.focusSearch();
                                                                   umpire.type("1\n");
                                                               }}};
        for (const auto& [name, open] : panels) {
            open();
            look(umpire.window, name);
            page.idle();
        }
    }

    static void endTheGame(Game& game, RandomPlayer& player) {
        game.act(act::End{});
        for (int question = 0; question < 20 && !game.state().due.empty(); ++question) {
            player.state = game.state();
            const auto& owed = player.state.due.front();
            refusalOf([&] { game.act(player.actionFor(game.book()->procedure(owed.procedure), &owed).value()); });
        }
        QVERIFY(game.state().clock.ended);
    }

    static void addRows(const QStringList& scenarios) {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textPercent");
        QTest::addColumn<QList<QSize>>("displays");
        for (const auto& scenario : scenarios) {
            for (const auto& language : Speech::languages()) {
                const auto row = scenario + '-' + language;
                QTest::newRow(qPrintable(row))
                    << scenario << language << 100 << QList<QSize>{{1280, 720}, {1366, 768}, {1920, 1080}};
                QTest::newRow(qPrintable(row + "-larger")) << scenario << language << 150 << QList<QSize>{{1366, 768}};
            }
        }
    }

    void lookAtThePhones(Umpire& umpire) {
        Phones phones(umpire.game().path());
        phones.declare("union", "o 5th-usct column");
        phones.post("confederate", "declare", {{"order", "Hold the works"}});
        const auto& news = phones.table.news();
        QVERIFY(news.declarations.size() > 1);
        umpire.window.findChild<DeclarationsCard*>()->showNews(news);
        look(umpire.window, "a declaration");
        InviteDialog invitation(&umpire.window);
        invitation.showSeats(news.seats, 65535);
        invitation.show();
        look(invitation, "the invitation");
        invitation.findChild<QListWidget*>()->setCurrentRow(2);
        look(invitation, "a seat's code");
    }

    static void takeTheRowsPreferences() {
        QFETCH(QString, language);
        QFETCH(int, textPercent);
        preferences::language.set(language);
        preferences::textPercent.set(textPercent);
    }

    void verifyNothingWasCutOff() {
        for (const auto& [fault, place] : faults_) {
            qWarning().noquote() << place + ':' << fault;
        }
        QCOMPARE(std::exchange(faults_, {}).size(), 0U);
    }

    /// Each fault, with the first screen that had it.
    std::map<QString, QString> faults_;
    QTemporaryDir shelf_;

private Q_SLOTS:
    void theDesk_data() {
        addRows(bundledScenarios());
        const auto threeSides = shelf_.filePath("three.toml");
        writeFile(threeSides, R"(format = 1
            scenario = { id = "three", name = "Three armies", rules = "johnny-reb" }
            side = [{ name = "Army of the Potomac" }, { name = "Army of Northern Virginia" }, { name = "Home Guard" }]
            unit = [
              { name = "2nd New Hampshire Volunteer Infantry", side = "army-of-the-potomac", figures = 20 },
              { name = "33rd Virginia", side = "army-of-northern-virginia", figures = 20 },
              { name = "Loudoun County Militia", side = "home-guard", figures = 10 },
            ])");
        QTest::newRow("three-sides") << threeSides << "de" << 100 << QList<QSize>{{1280, 720}};
    }

    void theDesk() {
        QFETCH(QString, scenario);
        Umpire umpire(takeTheRowsPreferences);
        umpire.open(scenario);
        auto& page = *umpire.window.gamePage();
        look(umpire.window, "set-up");
        page.changeOptions();
        look(umpire.window, "the options");
        page.idle();
        umpire.skipToTurn(1);
        RandomPlayer player(umpire.game().book(), 1);
        lookAtEachForm(umpire, player);
        playAtRandom(umpire, player);
        if (umpire.game().state().clock.ended) {
            page.undo();
        }
        lookAtThePanels(umpire);
        page.showPlayersWindow();
        look(*umpire.window.findChild<PlayersWindow*>(), "the players' window");
        endTheGame(umpire.game(), player);
        look(umpire.window, "the end");
        look(*umpire.window.findChild<PlayersWindow*>(), "the players' window at the end");
        verifyNothingWasCutOff();
    }

    void theOtherScreens_data() { addRows({"new-market-heights"}); }

    void theOtherScreens() {
        QFETCH(QString, scenario);
        Umpire umpire(takeTheRowsPreferences);
        const auto show = [this](QWidget& window, const QString& name) {
            window.show();
            look(window, name);
        };
        look(umpire.window, "the start page");
        umpire.window.findChild<StartPage*>()->offer(scenario);
        look(umpire.window, "a game's options on the start page");
        umpire.open(scenario);
        lookAtThePhones(umpire);
        umpire.window.showStartPage();
        look(umpire.window, "the start page with a recent game");
        umpire.window.showCalculator();
        look(umpire.window, "the calculator");
        PrintDialog printing(umpire.game());
        for (const auto& printout : allPrintouts()) {
            printing.choose(printout.id);
            printing.show();
            QTRY_VERIFY_WITH_TIMEOUT(!printing.isBusy(), 60'000);
            look(printing, "printing the " + qt(printout.id));
        }
        ChartEditor charts(scenario);
        show(charts, "my charts");
        charts.startCopying();
        look(charts, "copy from my book");
        ChartEditor marked("brigade-table");
        marked.showChart("fire_table");
        show(marked, "a chart with marks");
        marked.showChart("fire_column-modifiers");
        look(marked, "a total's modifiers");
        PickUpDialog pickUp;
        show(pickUp, "a pick-up game");
        HelpWindow help(*umpire.window.menuBar(), &umpire.window);
        show(help, "the keys");
        AboutDialog about(&umpire.window);
        show(about, "about Brevet");
        ScenarioEditor editor;
        show(editor, "the editor's start");
        editor.open(scenario);
        auto* pages = editor.findChild<QTabWidget*>("pages");
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            look(editor, "the editor's " + pages->currentWidget()->objectName());
        }
        umpire.window.startPractice();
        look(umpire.window, "the practice turn");
        verifyNothingWasCutOff();
    }

    void cleanupTestCase() {
        QSettings().clear();
        applyPreferences();
    }
};

BREVET_TEST(EveryScreenTest)

} // namespace brevet::tests

#include "every_screen_test.moc"
