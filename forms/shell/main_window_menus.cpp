#include "forms/shell/main_window.h"

#include "app/text/languages.h"
#include "app/text/speech.h"
#include "forms/calculator/calculator_page.h"
#include "forms/common/notice.h"
#include "forms/common/preferences.h"
#include "forms/game/game_page.h"
#include "forms/paper/print_dialog.h"
#include "forms/rosters/export_rosters.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QStackedWidget>

namespace brevet {

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
    auto* command = menu->addAction(text);
    command->setShortcut(keys);
    // A key held down must not play through the turns.
    command->setAutoRepeat(false);
    connect(command, &QAction::triggered, this, run);
    return command;
}

void MainWindow::addGameCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                                const std::function<void(GamePage&)>& run) {
    gameCommands_ << addCommand(menu, text, keys, [this, run] {
        try {
            run(*game_);
        } catch (const Refusal& refusal) {
            game_->notice()->warn(textOf(refusal.reason));
        }
    });
}

void MainWindow::addFileMenu() {
    auto* menu = menuBar()->addMenu(tr("&File"));
    addCommand(menu, tr("Start page"), QKeySequence::New, [this] { showStartPage(); });
    addCommand(menu, tr("Open a game…"), QKeySequence::Open, [this] { chooseGameFile(); });
    addCommand(menu, tr("Pick-up game…"), {}, [this] { startPickUpGame(); });
    addCommand(menu, tr("Calculator"), Qt::CTRL | Qt::Key_K, [this] { toggleCalculator(); });
    menu->addSeparator();
    addGameCommand(menu, tr("Print or export…"), QKeySequence::Print,
                   [this](GamePage& page) { PrintDialog(page.game(), this).exec(); });
    addGameCommand(menu, tr("Export the rosters…"), {}, [this](GamePage& page) { exportRosters(page.game(), this); });
    addGameCommand(menu, tr("Save elsewhere…"), {}, [this](GamePage&) { saveElsewhere(); });
    menu->addSeparator();
    addCommand(menu, tr("My charts…"), {}, [this] { editCharts(); });
    addCommand(menu, tr("Write a scenario…"), {}, [this] { openEditor(); });
    menu->addSeparator();
    addCommand(menu, tr("Quit"), Qt::CTRL | Qt::Key_Q, &QApplication::closeAllWindows);
}

void MainWindow::addGameMenu() {
    auto* menu = menuBar()->addMenu(tr("&Game"));
    addGameCommand(menu, tr("Undo"), Qt::CTRL | Qt::Key_Z, &GamePage::undo);
    addGameCommand(menu, tr("Redo"), Qt::CTRL | Qt::Key_Y, &GamePage::redo);
    addGameCommand(menu, tr("Correct the entry on show"), Qt::CTRL | Qt::Key_E, &GamePage::correct);
    addCommand(menu, tr("My book says…"), Qt::CTRL | Qt::Key_B, [this] {
        if (pages_->currentWidget() == game_) {
            game_->myBookSays();
        }
        if (pages_->currentWidget() == calculator_) {
            calculator_->myBookSays();
        }
    });
    addGameCommand(menu, tr("Take up changed charts"), {}, [this](GamePage&) { takeUpCharts(); });
    menu->addSeparator();
    addGameCommand(menu, tr("Repeat the last action"), Qt::Key_F4, &GamePage::repeatLast);
    addGameCommand(menu, tr("Roll all that is due"), Qt::Key_F5, &GamePage::rollAll);
    addGameCommand(menu, tr("Next phase"), Qt::Key_F7, [](GamePage& page) { page.next(false); });
    addGameCommand(menu, tr("Next turn"), Qt::Key_F8, [](GamePage& page) { page.next(true); });
    addGameCommand(menu, tr("Call the game"), {}, [](GamePage& page) { page.act(act::End{}); });
}

void MainWindow::addGoMenu() {
    auto* menu = menuBar()->addMenu(tr("G&o"));
    addCommand(menu, tr("Back to quick entry"), Qt::Key_Escape, [this] { goBack(); });
    addGameCommand(menu, tr("Edit the chosen unit"), Qt::Key_F2, &GamePage::editCurrentSubject);
    addGameCommand(menu, tr("Search the rosters"), Qt::Key_F3, &GamePage::focusSearch);
    addGameCommand(menu, tr("What is due"), Qt::Key_F6, &GamePage::focusDue);
    addGameCommand(menu, tr("Dice tray and tally"), Qt::Key_F9, &GamePage::showDice);
    addGameCommand(menu, tr("Log"), Qt::CTRL | Qt::Key_L, &GamePage::focusLog);
    addGameCommand(menu, tr("Add a note"), Qt::CTRL | Qt::Key_M, &GamePage::focusNote);
    addGameCommand(menu, tr("Players’ window"), Qt::Key_F11, &GamePage::showPlayersWindow);
}

void MainWindow::addViewMenu() {
    auto* menu = menuBar()->addMenu(tr("&View"));
    const auto apply = [this] {
        applyPreferences();
        if (game_ != nullptr) {
            game_->reword();
        }
    };
    const auto addSwitch = [&](const QString& text, const Preference<bool>& preference) {
        auto* command = addCommand(menu, text, {}, [&preference, apply] {
            preference.set(!preference.get());
            apply();
        });
        command->setCheckable(true);
        command->setChecked(preference.get());
    };
    addSwitch(tr("Dark theme"), preferences::darkTheme);
    addSwitch(tr("Distances in centimetres"), preferences::centimetres);
    for (const int step : {10, -10}) {
        addCommand(menu, step > 0 ? tr("Larger text") : tr("Smaller text"),
                   step > 0 ? QKeySequence::ZoomIn : QKeySequence::ZoomOut, [step, apply] {
                       preferences::textPercent.set(std::clamp(preferences::textPercent.get() + step, 80, 200));
                       apply();
                   });
    }
    auto* languages = menu->addMenu(tr("Language"));
    auto* group = new QActionGroup(this);
    for (const auto& code : QStringList{QString()} + availableLanguages()) {
        const auto name = code.isEmpty()  ? tr("As the system")
                          : code == u"en" ? "English"
                                          : QLocale(code).nativeLanguageName();
        auto* command = group->addAction(addCommand(languages, name, {}, [this, code] {
            preferences::language.set(code);
            Q_EMIT languageChosen();
        }));
        command->setCheckable(true);
        command->setChecked(code == preferences::language.get());
    }
    addCommand(menuBar()->addMenu(tr("&Help")), tr("Keys and manual"), Qt::Key_F1, [this] { showHelp(); });
}

} // namespace brevet
