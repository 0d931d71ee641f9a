#include "forms/shell/menus.h"

#include "forms/calculator/calculator_page.h"
#include "forms/common/desk_speech.h"
#include "forms/common/notice.h"
#include "forms/common/preferences.h"
#include "forms/game/game_page.h"
#include "forms/paper/print_dialog.h"
#include "forms/rosters/export_rosters.h"
#include "forms/shell/chart_commands.h"
#include "forms/shell/help_window.h"
#include "forms/shell/main_window.h"

#include "forms/shell/about_dialog.h"
#include <QActionGroup>
#include <QApplication>

namespace brevet {

Menus::Menus(MainWindow& window) : QMenuBar(&window), window_(window) {
    addFileMenu();
    addGameMenu();
    addGoMenu();
    addViewMenu();
    addHelpMenu();
}

void Menus::addHelpMenu() {
    auto* menu = addMenu(tr("&Help"));
    addCommand(menu, tr("Keys and manual"), {Qt::Key_F1, Qt::CTRL | Qt::SHIFT | Qt::Key_H}, [this] {
        help_ = help_ != nullptr ? help_ : new HelpWindow(*this, &window_);
        help_->show();
        help_->activateWindow();
    });
    addCommand(menu, tr("Practice turn"), {}, [this] { window_.startPractice(); });
    addCommand(menu, tr("About Brevet"), {}, [this] { AboutDialog(&window_).exec(); });
}

QAction* Menus::addCommand(QMenu* menu, const QString& text, const Keys& keys, const std::function<void()>& run) {
    auto* command = menu->addAction(text);
    command->setShortcuts(keys);
    if (keys.size() > 1) {
        // A menu shows only the first key unless it is told what to show.
        command->setIconText(command->iconText());
        command->setText(text + '\t' + keysOf(*command));
    }
    // A key held down must not play through the turns.
    command->setAutoRepeat(false);
    connect(command, &QAction::triggered, this, run);
    return command;
}

void Menus::addGameCommand(QMenu* menu, const QString& text, const Keys& keys,
                           const std::function<void(GamePage&)>& run) {
    auto* command = addCommand(menu, text, keys, [this, run] {
        try {
            run(*window_.gamePage());
        } catch (const Refusal& refusal) {
            window_.gamePage()->notice()->warn(textOf(refusal.reason));
        }
    });
    connect(&window_, &MainWindow::gameInView, command, &QAction::setEnabled);
}

void Menus::addFileMenu() {
    auto* menu = addMenu(tr("&File"));
    addCommand(menu, tr("Start page"), QKeySequence::New, [this] { window_.showStartPage(); });
    addCommand(menu, tr("Open a game…"), QKeySequence::Open, [this] { window_.chooseGameFile(); });
    addCommand(menu, tr("Pick-up game…"), {}, [this] { window_.startPickUpGame(); });
    addCommand(menu, tr("Calculator"), Qt::CTRL | Qt::Key_K, [this] {
        if (window_.shows(window_.calculatorPage())) {
            return window_.goBack();
        }
        window_.showCalculator();
    });
    menu->addSeparator();
    addGameCommand(menu, tr("Print or export…"), QKeySequence::Print,
                   [this](GamePage& page) { PrintDialog(page.game(), &window_).exec(); });
    addGameCommand(menu, tr("Export the rosters…"), {},
                   [this](GamePage& page) { exportRosters(page.game(), &window_); });
    addGameCommand(menu, tr("Save elsewhere…"), {}, [this](GamePage&) { window_.saveElsewhere(); });
    menu->addSeparator();
    addCommand(menu, tr("My charts…"), {}, [this] { editCharts(window_); });
    addCommand(menu, tr("Write a scenario…"), {}, [this] { window_.openEditor(); });
    menu->addSeparator();
    addCommand(menu, tr("Quit"), Qt::CTRL | Qt::Key_Q, &QApplication::closeAllWindows);
}

void Menus::addGameMenu() {
    auto* menu = addMenu(tr("&Game"));
    addGameCommand(menu, tr("Undo"), Qt::CTRL | Qt::Key_Z, &GamePage::undo);
    addGameCommand(menu, tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, &GamePage::redo);
    addGameCommand(menu, tr("Correct the entry on show"), Qt::CTRL | Qt::Key_E, &GamePage::correct);
    addGameCommand(menu, tr("Strike the entry on show"), Qt::CTRL | Qt::Key_D, &GamePage::strike);
    addCommand(menu, tr("My book says…"), Qt::CTRL | Qt::Key_B, [this] {
        if (window_.shows(window_.gamePage())) {
            window_.gamePage()->myBookSays();
        }
        if (window_.shows(window_.calculatorPage())) {
            window_.calculatorPage()->myBookSays();
        }
    });
    addGameCommand(menu, tr("The players throw their own dice"), Qt::CTRL | Qt::Key_T, &GamePage::toggleOwnDice);
    addGameCommand(menu, tr("Set-up options…"), {}, &GamePage::changeOptions);
    addGameCommand(menu, tr("Take up changed charts"), {}, takeUpCharts);
    menu->addSeparator();
    addGameCommand(menu, tr("Invite phones…"), {}, &GamePage::invitePhones);
    addGameCommand(menu, tr("Accept the declaration"), {Qt::Key_F12, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   &GamePage::acceptDeclaration);
    menu->addSeparator();
    addGameCommand(menu, tr("Repeat the last action"), {Qt::Key_F4, Qt::CTRL | Qt::Key_R}, &GamePage::repeatLast);
    addGameCommand(menu, tr("Roll all that is due"), {Qt::Key_F5, Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                   &GamePage::rollAll);
    addGameCommand(menu, tr("Next phase"), {Qt::Key_F7, Qt::CTRL | Qt::Key_G},
                   [](GamePage& page) { page.next(false); });
    addGameCommand(menu, tr("Next turn"), {Qt::Key_F8, Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                   [](GamePage& page) { page.next(true); });
    addGameCommand(menu, tr("Call the game"), {}, [](GamePage& page) { page.act(act::End{}); });
}

void Menus::addGoMenu() {
    auto* menu = addMenu(tr("G&o"));
    addCommand(menu, tr("Back to quick entry"), Qt::Key_Escape, [this] { window_.goBack(); });
    addGameCommand(menu, tr("Edit the chosen unit"), {Qt::Key_F2, Qt::CTRL | Qt::Key_I}, &GamePage::editCurrentSubject);
    addGameCommand(menu, tr("Search the rosters"), {Qt::Key_F3, Qt::CTRL | Qt::Key_F}, &GamePage::focusSearch);
    addGameCommand(menu, tr("What is due"), {Qt::Key_F6, Qt::CTRL | Qt::Key_J}, &GamePage::focusDue);
    addGameCommand(menu, tr("Dice tray and tally"), {Qt::Key_F9, Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                   &GamePage::showDice);
    addGameCommand(menu, tr("Log"), Qt::CTRL | Qt::Key_L, &GamePage::focusLog);
    addGameCommand(menu, tr("Add a note"), Qt::CTRL | Qt::Key_M, &GamePage::focusNote);
    addGameCommand(menu, tr("Players’ window"), {Qt::Key_F11, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                   &GamePage::showPlayersWindow);
}

void Menus::addViewMenu() {
    auto* menu = addMenu(tr("&View"));
    const auto apply = [this] {
        applyPreferences();
        if (window_.gamePage() != nullptr) {
            window_.gamePage()->reword();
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
    addSwitch(tr("Compact rosters"), preferences::compactRoster);
    addSwitch(tr("Distances in centimetres"), preferences::centimetres);
    const auto addZoom = [&](const QString& text, const Keys& keys, int step) {
        addCommand(menu, text, keys, [step, apply] {
            preferences::textPercent.set(std::clamp(preferences::textPercent.get() + step, 80, 200));
            apply();
        });
    };
    // On many keyboards + is Shift and =.
    addZoom(tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 10);
    addZoom(tr("Smaller text"), Qt::CTRL | Qt::Key_Minus, -10);
    auto* languages = menu->addMenu(tr("Language"));
    auto* group = new QActionGroup(this);
    for (const auto& code : QStringList{QString()} + Speech::languages()) {
        const auto ownName = code == u"en" ? "English" : QLocale(code).nativeLanguageName();
        const auto name = code.isEmpty() ? tr("As the system") : ownName;
        auto* command = group->addAction(addCommand(languages, name, {}, [this, code] {
            preferences::language.set(code);
            Q_EMIT window_.languageChosen();
        }));
        command->setCheckable(true);
        command->setChecked(code == preferences::language.get());
    }
}

} // namespace brevet
