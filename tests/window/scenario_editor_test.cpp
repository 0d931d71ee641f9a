#include "tests/support/app/cli.h"

#include "app/game/game.h"
#include "app/library/library.h"
#include "forms/editor/forecast_page.h"
#include "forms/editor/scenario_editor.h"
#include "rules/play/status.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableWidget>
#include <QTreeWidget>

namespace brevet::tests {

class ScenarioEditorTest : public QObject {
    Q_OBJECT

    enum Page { Clock, Forces, Victory, Rules, Chances };

    /// The control of that name which the user can see, in the open dialog if there is one.
    template <typename Control = QWidget>
    Control* shown(const QString& name) const {
        QCoreApplication::processEvents();
        const QWidget* window = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : editor.get();
        for (auto* control : window->findChildren<Control*>(name)) {
            if (control->isVisible()) {
                return control;
            }
        }
        qFatal("no control %s", qPrintable(name));
    }

    [[nodiscard]] QDialog* dialog() const {
        const auto dialogs = editor->findChildren<QDialog*>();
        const auto open = std::find_if(dialogs.rbegin(), dialogs.rend(), std::mem_fn(&QDialog::isVisible));
        return open != dialogs.rend() ? *open : nullptr;
    }

    void click(const QString& name) const { shown<QPushButton>(name)->click(); }
    void goTo(Page page) const { shown<QTabWidget>("pages")->setCurrentIndex(page); }
    [[nodiscard]] QString text() const { return shown<QPlainTextEdit>("text")->toPlainText(); }
    [[nodiscard]] QString firstProblem() const { return shown<QListWidget>("problems")->item(0)->text(); }

    /// Fills in controls by name: a list's item is picked or ticked, and a table takes rows of cells between bars.
    void fill(const QList<std::pair<QString, QString>>& answers) const {
        for (const auto& [name, answer] : answers) {
            auto* control = shown(name);
            if (auto* line = qobject_cast<QLineEdit*>(control)) {
                line->selectAll();
                QTest::keyClicks(line, answer);
            } else if (auto* prose = qobject_cast<QPlainTextEdit*>(control)) {
                prose->setPlainText(answer);
            } else if (auto* pick = qobject_cast<QComboBox*>(control)) {
                pick->setCurrentIndex(pick->findText(answer, Qt::MatchStartsWith));
            } else if (auto* list = qobject_cast<QListWidget*>(control)) {
                auto* item = list->findItems(answer, Qt::MatchStartsWith).at(0);
                name == u"who" ? item->setCheckState(Qt::Checked) : list->setCurrentItem(item);
            } else if (auto* tree = qobject_cast<QTreeWidget*>(control)) {
                tree->setCurrentItem(tree->findItems(answer, Qt::MatchExactly | Qt::MatchRecursive).at(0));
            } else {
                for (int row = 0; const auto& cells : answer.split('\n')) {
                    for (int column = 0; const auto& cell : cells.split('|')) {
                        qobject_cast<QTableWidget*>(control)->setItem(row, column++, new QTableWidgetItem(cell));
                    }
                    ++row;
                }
            }
        }
    }

    void addFromTemplate(const QString& button, const QList<std::pair<QString, QString>>& answers) const {
        click(button);
        fill(answers);
        picture(answers.front().second);
        dialog()->accept();
        QCOMPARE(dialog() == nullptr ? "closed" : shown<QLabel>("complaint")->text(), "closed");
    }

    /// Set BREVET_PICTURES to a folder to see the forms.
    void picture(const QString& name) const {
        if (const auto pictures = qEnvironmentVariable("BREVET_PICTURES"); !pictures.isEmpty()) {
            QTest::qWait(50);
            (dialog() != nullptr ? static_cast<QWidget*>(dialog()) : editor.get())
                ->grab()
                .save(pictures + '/' + name + ".png");
        }
    }

    bool closeAnswering(QMessageBox::StandardButton answer) {
        QTimer::singleShot(0, this, [=, this] { qobject_cast<QMessageBox*>(dialog())->button(answer)->click(); });
        return editor->close();
    }

    QString openColdFord() {
        const auto path = folder.filePath("cold-ford.toml");
        writeFile(path, coldFord);
        editor->open(path);
        return path;
    }

    const QByteArray coldFord = readFile(BREVET_SOURCE_DIR "/tests/fixtures/format-1/cold-ford.toml");
    QTemporaryDir folder;
    std::unique_ptr<ScenarioEditor> editor;

private Q_SLOTS:
    void init() {
        editor.reset();
        QDir(userDataFolder()).removeRecursively();
        editor = std::make_unique<ScenarioEditor>();
        editor->show();
    }

    void buildsAScenarioInTheFormsAloneAndPlaysIt() {
        fill({{"name", "Foggy Bottom"}, {"ruleSets", "Deadly Field"}, {"firstSide", "Blue"}, {"secondSide", "Grey"}});
        picture("start");
        click("startBlank");
        fill({{"start", "5:30 a.m."}, {"turns", "4"}});
        picture("clock");
        goTo(Forces);
        fill({{"outline", "Blue"}});
        click("addCommand");
        fill({{"name", "Reserve"}});
        click("addUnit");
        fill({{"name", "1st \"Iron\" Ohio"}, {"figures", "9"}, {"quality", "Elite"}, {"outline", "Grey"}});
        click("addLeader");
        fill({{"name", "Cobb"}});
        goTo(Victory);
        click("addObjective");
        fill({{"name", "Mill"}, {"holder", "Grey"}});
        addFromTemplate("addTerm", {{"kinds", "Objectives held"}, {"label", "Blue victory"}, {"side", "Blue"}});
        goTo(Rules);
        addFromTemplate("addRule", {{"kinds", "Weather"}, {"label", "Fog"}, {"rows", "5:30 am|6\n06:00|12"}});
        addFromTemplate("addRule", {{"kinds", "Diced arrival"}, {"who", "Reserve"}, {"from", "06:00"}, {"on", "5+"}});
        addFromTemplate("addRule", {{"kinds", "Recurring check"},
                                    {"label", "Gout"},
                                    {"who", "Cobb"},
                                    {"every", "1 hour"},
                                    {"rows", "1-2|Laid up|a {bad} attack.|subject.benefit = 0\n3-6|Well"}});
        QCOMPARE(firstProblem(), "No problems.");
        picture("rules");
        const QSignalSpy asked(editor.get(), &ScenarioEditor::playRequested);
        click("play");
        QCOMPARE(asked.value(0).value(0).toString(), userDataFolder() + "/scenarios/foggy-bottom");

        const auto game = Game::create(folder.filePath("foggy.brevet"), *openBook("foggy-bottom"));
        const auto nextTurn = [&] {
            game->act(act::Next{.wholeTurn = true});
            return visibilityOf(game->draft()).value_or(-1).floor();
        };
        const auto roll = [&](const std::string& rule, int face) {
            return game->act(act::Do{.procedure = rule}, {face}).entry.outcome;
        };
        const auto holds = [&](const char* formula) {
            return game->draft().holds(Compiler(*game->book()).formula(formula));
        };
        QCOMPARE(nextTurn(), 6);
        QCOMPARE(roll("gout", 3), "well");
        QCOMPARE(nextTurn(), 12);
        QCOMPARE(roll("arrival", 4), "delayed");
        QVERIFY(holds("'1st-iron-ohio'.presence == 'waiting' and 'cobb'.benefit == 1"));
        QCOMPARE(nextTurn(), -1);
        QCOMPARE(roll("arrival", 5), "arrives");
        QCOMPARE(roll("gout", 2), "laid-up");
        QVERIFY(holds("any(units where presence == 'on-table' and figures == 9 and quality == 'elite')"));
        QVERIFY(holds("'cobb'.benefit == 0"));
        game->act(act::Do{.procedure = "capture", .inputs = {{"objective", "mill"}, {"side", "blue"}}});
        nextTurn();
        nextTurn();
        QCOMPARE(game->state().clock.verdict, "blue-victory");
    }

    void theOtherTemplatesPlayToo() {
        const auto path = openColdFord();
        goTo(Rules);
        addFromTemplate("addRule", {{"kinds", "Timed arrival"}, {"who", "Home Guard"}, {"from", "6:30"}});
        addFromTemplate("addRule", {{"kinds", "Release"}, {"who", "Béranger’s"}, {"on", "1-2"}});
        addFromTemplate("addRule", {{"kinds", "Reminder"}, {"remind", "Mind the {ice}."}, {"from", "06:00"}});
        addFromTemplate("addRule", {{"kinds", "Modifier"},
                                    {"label", "Cold"},
                                    {"to", "Firer"},
                                    {"value", "+2"},
                                    {"side", "Confederate"},
                                    {"from", "06:30"}});
        goTo(Victory);
        addFromTemplate("addTerm", {{"kinds", "Units lost"}, {"label", "Massacre"}, {"side", "Union"}});
        click("save");
        const CliGame game(quoted(path));
        game("next");
        VERIFY_HAS(game.fields("bérangers-rifles"), "presence=held");
        VERIFY_HAS(game("do release --odds")["outcomes"], "released=1/3");
        VERIFY_CONTAINS(game.text("next --turn --skip"), "Mind the {ice}.");
        game("do arrival --dice 1");
        VERIFY_HAS(game.fields("home-guard"), "presence=waiting");
        // The Home Guard are green, which is -1.
        VERIFY_HAS(game("do fire home-guard 9th-maine 3 --overrule")["values"], "firer_drm=-1");
        game("undo");
        game.untilTime("06:30");
        VERIFY_HAS(game("do fire home-guard 9th-maine 3")["values"], "firer_drm=1");
        game("set 9th-maine presence=removed");
        VERIFY_HAS(game("end"), "outcome=massacre");
    }

    void changesArePickedAndShownInWords() {
        const auto path = openColdFord();
        goTo(Rules);
        click("addRule");
        fill({{"kinds", "One-off roll"}, {"label", "Fever"}, {"who", "Home Guard"}, {"rows", "1-2|Sick\n3-6|Well"}});
        auto* table = shown<QTableWidget>("rows");
        Q_EMIT table->cellClicked(0, 3);
        fill({{"what", "Figures"}, {"how", "goes down"}, {"amount", "2"}});
        dialog()->accept();
        QCOMPARE(table->item(0, 3)->text(), "Whoever it is for: Figures goes down by 2");
        dialog()->accept();
        fill({{"outline", "Sick"}});
        QCOMPARE(shown<QLabel>("changesInWords")->text(), "Whoever it is for: Figures goes down by 2");
        click("pickChanges");
        fill({{"what", "Morale"}, {"how", "becomes Shaken"}});
        dialog()->accept();
        click("save");
        const CliGame game(quoted(path));
        game("do fever --dice 2");
        VERIFY_HAS(game.fields("home-guard"), "figures=5 morale=shaken");
    }

    void anEndTimeTakesThePlaceOfTheTurns() {
        const auto path = openColdFord();
        fill({{"ends", "8:15"}});
        QTRY_COMPARE(shown<QLineEdit>("turns")->text(), "");
        click("save");
        const auto game = Game::create(folder.filePath("late.brevet"), *openBook(path));
        // The turns begin at 05:30, 06:00 and so on to 08:00.
        QCOMPARE(lastTurnOf(game->draft()).value_or(0).floor(), 6);
    }

    void aWarningIsShownAndDoesNotStopPlay() {
        openColdFord();
        goTo(Forces);
        click("changeSeveral");
        fill({{"who", "Ford Guard"}, {"unit-presence", "Held"}});
        dialog()->accept();
        VERIFY_CONTAINS(firstProblem(), "Warning: Béranger’s Rifles is held, and no rule releases it.");
        const QSignalSpy asked(editor.get(), &ScenarioEditor::playRequested);
        click("play");
        QCOMPARE(asked.size(), 1);
    }

    void theListOfHooksCanBeSearched() {
        openColdFord();
        goTo(Rules);
        click("showHooks");
        const auto isListed = [&](const QString& name) {
            return !shown<QTreeWidget>("hooks")
                        ->findItems(name, Qt::MatchEndsWith | Qt::MatchRecursive)
                        .at(0)
                        ->isHidden();
        };
        QVERIFY(isListed("– mmp"));
        fill({{"search", "firer_drm"}});
        QVERIFY(isListed("– fire") && !isListed("– mmp"));
    }

    void aRuleSetIsCopiedAndCanThenBeEdited() {
        fill({{"name", "Club Rules"}, {"starters", "Deadly Field"}});
        click("copyRules");
        QVERIFY(QRegularExpression("rules += \"club-rules\"").match(text()).hasMatch());
        click("another");
        fill({{"own", "Club Rules (rule set)"}});
        click("openOwn");
        fill({{"turn", "20 min"}});
        click("save");
        QVERIFY(!shown("play")->isEnabled());
        QCOMPARE(openBook("club-rules")->turnMinutes, 20);
    }

    void takesAPastedOrderOfBattle() {
        const auto path = openColdFord();
        goTo(Forces);
        fill({{"outline", "Home Guard"}});
        click("paste");
        dialog()->findChild<QPlainTextEdit*>("source")->setPlainText(
            "Hart's Brigade\n  7th Georgia, 9 figures, elite\n");
        dialog()->accept();
        picture("paste");
        dialog()->findChild<QPushButton*>("seen")->click();
        dialog()->accept();
        click("save");
        VERIFY_HAS(CliGame(quoted(path)).units("confederate").last(), "figures=9 quality=elite");
    }

    void aFaultyTemplateKeepsItsAnswersAndChangesNothing() {
        openColdFord();
        goTo(Rules);
        click("addRule");
        fill({{"kinds", "Modifier"}, {"label", "Cold"}, {"value", "1"}, {"when", "turm > 2"}});
        dialog()->accept();
        VERIFY_CONTAINS(shown<QLabel>("complaint")->text(), "Did you mean “turn”?");
        QCOMPARE(shown<QLineEdit>("label")->text(), "Cold");
        dialog()->reject();
        QCOMPARE(text(), coldFord);
    }

    void formsSpliceTheTextAndUndo() {
        const auto path = openColdFord();
        goTo(Forces);
        fill({{"outline", "Béranger’s Rifles"}, {"figures", "12"}});
        click("save");
        QCOMPARE(readFile(path), QByteArray(coldFord).replace("figures = 5", "figures = 12"));
        fill({{"outline", "Column"}, {"name", "Vanguard"}});
        goTo(Clock);
        QCOMPARE(firstProblem(), "No problems.");
        goTo(Forces);
        fill({{"outline", "Confederate"}});
        click("remove");
        VERIFY_LACKS(text(), "Home Guard");
        VERIFY_CONTAINS(firstProblem(), "confederate");
        for (int step = 0; step < 3; ++step) {
            click("undo");
        }
        QCOMPARE(text(), coldFord);
    }

    void theKeysSaveUndoAndRedo() {
        const auto path = openColdFord();
        editor->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(editor.get()));
        goTo(Forces);
        fill({{"outline", "Béranger’s Rifles"}, {"figures", "12"}});
        const auto press = [&](Qt::Key key) { QTest::keyClick(shown("save"), key, Qt::ControlModifier); };
        press(Qt::Key_S);
        VERIFY_CONTAINS(readFile(path), "figures = 12");
        press(Qt::Key_Z);
        QCOMPARE(text(), coldFord);
        press(Qt::Key_Y);
        VERIFY_CONTAINS(text(), "figures = 12");
    }

    void problemsAndFormsFollowTheText() {
        openColdFord();
        fill({{"text", QString(coldFord).replace("turns      = 4", "turns = 7").replace("figures = 8", "figurs = 8")}});
        QTRY_VERIFY(firstProblem().contains("cold-ford.toml:41:"));
        QCOMPARE(shown<QLineEdit>("turns")->text(), "7");
        auto* problems = shown<QListWidget>("problems");
        Q_EMIT problems->itemActivated(problems->item(0));
        QCOMPARE(shown<QPlainTextEdit>("text")->textCursor().blockNumber() + 1, 41);
        const QSignalSpy asked(editor.get(), &ScenarioEditor::playRequested);
        click("play");
        QVERIFY(asked.isEmpty());
    }

    void plotsTheForecast() {
        openColdFord();
        QSignalSpy done(editor->findChild<ForecastPage*>(), &ForecastPage::finished);
        goTo(Chances);
        QVERIFY(done.wait());
        QCOMPARE(shown("plot")->accessibleDescription(), "Set-up 0%, 05:30 0%, 06:00 33%, 06:30 56%, 07:00 70%");
        VERIFY_CONTAINS(shown<QLabel>("note")->text(), "exact");
        picture("forecast");
    }

    void aCopyGetsItsOwnIdAndIsOffered() {
        fill({{"scenarios", "New Market Heights"}});
        click("startCopy");
        goTo(Forces);
        fill({{"outline", "5th USCT"}});
        picture("forces");
        QVERIFY(editor->minimumSizeHint().width() <= 1280 && editor->minimumSizeHint().height() <= 680);
        QVERIFY(!closeAnswering(QMessageBox::Cancel));
        QVERIFY(closeAnswering(QMessageBox::Save));
        QCOMPARE(shelf().back().title.id, "new-market-heights-copy");
        QCOMPARE(openBook("new-market-heights-copy")->listings.size(), openBook("new-market-heights")->listings.size());
        QVERIFY(QDir(userDataFolder() + "/drafts").isEmpty());
    }

    void workSurvivesAnEditorThatIsNeverAskedToClose() {
        const auto path = openColdFord();
        fill({{"name", "Colder Ford"}});
        editor.reset();
        editor = std::make_unique<ScenarioEditor>();
        editor->show();
        fill({{"own", "Colder Ford, unsaved"}});
        click("openOwn");
        VERIFY_CONTAINS(text(), "\"Colder Ford\"   # not on any map");
        QVERIFY(closeAnswering(QMessageBox::Discard));
        QVERIFY(QDir(userDataFolder() + "/drafts").isEmpty());
        QCOMPARE(readFile(path), coldFord);
    }
};

BREVET_TEST(ScenarioEditorTest)

} // namespace brevet::tests

#include "scenario_editor_test.moc"
