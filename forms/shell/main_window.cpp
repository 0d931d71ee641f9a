#include "forms/shell/main_window.h"

#include "app/library/library.h"
#include "forms/calculator/calculator_page.h"
#include "forms/common/desk_speech.h"
#include "forms/common/notice.h"
#include "forms/common/preferences.h"
#include "forms/common/widgets.h"
#include "forms/editor/scenario_editor.h"
#include "forms/game/game_page.h"
#include "forms/look/look.h"
#include "forms/paper/turn_printer.h"
#include "forms/recovery/open_game.h"
#include "forms/rosters/pick_up_dialog.h"
#include "forms/shell/menus.h"
#include "forms/start/start_page.h"

#include "forms/common/screen_fit.h"
#include "forms/practice/coach_strip.h"
#include "forms/practice/practice_folder.h"
#include "forms/shell/chart_commands.h"
#include "forms/shell/number_row.h"
#include "forms/shell/stage.h"
#include "forms/start/recent_games.h"
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QKeyEvent>
#include <QScreen>

namespace brevet {
namespace {

void rememberOpenGame(const Game& game) {
    rememberGame(game.path(), bookText(game.book()->title().name));
}

/// The path of the book's rule set, if that is on the shelf.
QString shelvedRulesOf(const Book& book) {
    for (const auto& entry : shelf(Shelved::RuleSets)) {
        if (entry.title.id == book.rules.id) {
            return entry.path;
        }
    }
    return {};
}

} // namespace

void applyPreferences() {
    const auto language = preferences::language.get();
    useLanguage(Speech::languages().contains(language) ? language : QString());
    deskSpeech() = deskSpeech().withCentimetres(preferences::centimetres.get());
    applyLook(preferences::darkTheme.get() ? Theme::Dark : Theme::Light,
              std::clamp(preferences::textPercent.get(), 80, 200));
}

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent), pages_(new Stage(this)) {
    setCentralWidget(pages_);
    QCoreApplication::instance()->installEventFilter(this);
    setMenuBar(new Menus(*this));
    if (!restoreGeometry(preferences::geometry.get())) {
        sizeToScreen(*this, {1366, 730});
    } else if (!isMaximized() && !isFullScreen()) {
        // It may have been left on a larger screen.
        resize(size().boundedTo(roomForContents(screen()->availableSize())));
    }
}

void MainWindow::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    Q_EMIT gameInView(page == game_);
    QString name;
    if (page == game_) {
        name = bookText(game_->game().book()->title().name) + " – ";
        name += coach_ != nullptr ? QString() : QFileInfo(game_->game().path()).fileName() + " – ";
    }
    if (coach_ != nullptr) {
        coach_->setVisible(page == game_);
    }
    // Qt reads [*] in a title as the place for a mark of its own.
    setWindowTitle(name.replace("[*]", "[*][*]") + "Brevet");
    page->setFocus();
}

void MainWindow::showStartPage() {
    if (start_ == nullptr) {
        start_ = new StartPage;
        connect(start_, &StartPage::resumeWanted, this, &MainWindow::openPath);
        connect(start_, &StartPage::startWanted, this, &MainWindow::startGame);
        connect(start_, &StartPage::openWanted, this, &MainWindow::chooseGameFile);
        connect(start_, &StartPage::calculatorWanted, this, [this] { showCalculator(); });
        connect(start_, &StartPage::pickUpWanted, this, &MainWindow::startPickUpGame);
        connect(start_, &StartPage::editorWanted, this, &MainWindow::openEditor);
        connect(start_, &StartPage::chartsWanted, this, [this] { editCharts(*this); });
        connect(start_, &StartPage::practiceWanted, this, &MainWindow::startPractice);
    }
    start_->reload();
    showPage(start_);
    if (coach_ != nullptr) {
        closeGame();
    }
}

void MainWindow::showCalculator(QFuture<CalculatorBooks> reading) {
    const auto gamesRules = game_ != nullptr ? shelvedRulesOf(*game_->game().book()) : QString();
    if (!gamesRules.isEmpty() && (calculator_ == nullptr || calculator_->bookPath() != gamesRules)) {
        preferences::calculatorBook.set(gamesRules);
        delete std::exchange(calculator_, nullptr);
        reading = {};
    }
    if (calculator_ == nullptr) {
        calculator_ = new CalculatorPage(reading.isValid() ? std::move(reading) : readCalculatorBooks());
    }
    showPage(calculator_);
    calculator_->focusForm();
    if (game_ != nullptr && gamesRules.isEmpty()) {
        calculator_->notice()->warn(tr("Your game’s rule set is not installed, so the calculator has another."));
    }
}

bool MainWindow::shows(const QWidget* page) const {
    return page != nullptr && page == pages_->currentWidget();
}

void MainWindow::goBack() {
    if (shows(game_)) {
        game_->idle();
    } else if (game_ != nullptr) {
        showPage(game_);
    } else if (!shows(start_)) {
        showStartPage();
    }
}

void MainWindow::closeGame() {
    if (coach_ != nullptr) {
        coach_->hide();
        std::exchange(coach_, nullptr)->deleteLater();
    }
    if (game_ != nullptr) {
        std::exchange(game_, nullptr)->deleteLater();
    }
}

void MainWindow::showGame(std::unique_ptr<Game> game) {
    closeGame();
    game_ = new GamePage(std::move(game));
    connect(game_, &GamePage::saveElsewhereWanted, this, &MainWindow::saveElsewhere);
    showPage(game_);
}

void MainWindow::playGame(std::unique_ptr<Game> game) {
    showGame(std::move(game));
    rememberOpenGame(game_->game());
    connect(
        new TurnPrinter(game_->game(), game_), &TurnPrinter::failed, game_,
        [page = game_](const QString& why) { page->notice()->warn(why); }, Qt::QueuedConnection);
}

void MainWindow::startPractice() {
    try {
        auto folder = std::make_unique<PracticeFolder>();
        if (!folder->exists()) {
            throw Refusal(phrase("The practice turn needs a temporary folder, and none can be made."));
        }
        const auto lesson = readLesson();
        showGame(startPracticeGame(folder->gamePath(), lesson));
        folder.release()->setParent(game_);
        coach_ = new CoachStrip;
        pages_->setStrip(coach_);
        connect(coach_, &CoachStrip::leaveWanted, this, &MainWindow::showStartPage);
        connect(coach_, &CoachStrip::againWanted, this, &MainWindow::startPractice);
        coach_->teach(lesson, game_->game());
        showPage(game_);
    } catch (const Refusal& refusal) {
        showStartPage();
        start_->notice()->warn(textOf(refusal.reason));
    }
}

void MainWindow::takeOverFrom(const MainWindow& other) {
    restoreGeometry(other.saveGeometry());
    if (other.shows(other.start_)) {
        return showStartPage();
    }
    if (other.coach_ != nullptr) {
        startPractice();
    } else if (other.game_ != nullptr) {
        openPath(other.game_->game().path());
    }
    if (other.shows(other.calculator_)) {
        showCalculator();
    }
}

void MainWindow::openPath(const QString& path) {
    if (QFileInfo(path).isDir() || path.endsWith(".toml", Qt::CaseInsensitive)) {
        showStartPage();
        return start_->offer(path);
    }
    if (auto game = openGameOrOfferBackup(path, this)) {
        return playGame(std::move(game));
    }
    if (pages_->count() == 0) {
        showStartPage();
    }
}

void MainWindow::startGame(const QString& path, const BookPtr& scenario, const std::string& scale,
                           const Inputs& options) {
    start_->notice()->attempt([&] {
        if (path.isEmpty()) {
            throw Refusal(phrase("A name cannot be empty."));
        }
        QFileInfo(path).dir().mkpath(".");
        playGame(Game::create(path, *scenario, scale, options));
    });
}

void MainWindow::chooseGameFile() {
    const auto lastFolder = QFileInfo(preferences::recentGames.get().value(0)).path();
    const auto path =
        QFileDialog::getOpenFileName(this, tr("Open a game"), lastFolder, tr("Brevet games (*.brevet);;All files (*)"));
    if (!path.isEmpty()) {
        openPath(path);
    }
}

void MainWindow::saveElsewhere() {
    const auto path = QFileDialog::getSaveFileName(
        this, tr("Play on in another file"), QFileInfo(game_->game().path()).fileName(),
        tr("Brevet games (*.brevet);;All files (*)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty() || !game_->notice()->attempt([&] { game_->game().saveAs(path); })) {
        return;
    }
    rememberOpenGame(game_->game());
    showPage(game_);
}

void MainWindow::startPickUpGame() {
    PickUpDialog dialog(this);
    dialog.takeUpUnfinishedWork();
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    showStartPage();
    start_->notice()->attempt([&] { start_->offer(dialog.book()); });
}

void MainWindow::openEditor() {
    // It has no parent, so that it outlives this window and can ask about unsaved work.
    auto* editor = new ScenarioEditor;
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &ScenarioEditor::playRequested, this, [this](const QString& path) {
        openPath(path);
        activateWindow();
    });
    editor->show();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // macOS hands over a double-clicked game as an event, not as an argument.
    if (event->type() == QEvent::FileOpen) {
        openPath(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    // No shortcut has taken a key that comes as far as a widget.
    if (event->type() == QEvent::KeyPress && watched->isWidgetType()) {
        if (const int digit = shiftedDigitOf(*static_cast<QKeyEvent*>(event)); digit > 0) {
            QKeyEvent meant(QEvent::KeyPress, Qt::Key_0 + digit, Qt::ControlModifier);
            QCoreApplication::sendEvent(watched, &meant);
            return true;
        }
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences::geometry.set(saveGeometry());
    event->accept();
}

} // namespace brevet
