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

#include <QCloseEvent>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QScreen>
#include <QStackedWidget>

namespace brevet {

void applyPreferences() {
    const auto language = preferences::language.get();
    useLanguage(Speech::languages().contains(language) ? language : QString());
    deskSpeech() = deskSpeech().withCentimetres(preferences::centimetres.get());
    applyLook(preferences::darkTheme.get() ? Theme::Dark : Theme::Light,
              std::clamp(preferences::textPercent.get(), 80, 200));
}

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent), pages_(new QStackedWidget(this)) {
    setCentralWidget(pages_);
    QCoreApplication::instance()->installEventFilter(this);
    setMenuBar(new Menus(*this));
    if (!restoreGeometry(preferences::geometry.get())) {
        resize(QSize(1366, 730).boundedTo(screen()->availableSize()));
    }
}

void MainWindow::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    Q_EMIT gameInView(page == game_);
    const auto name = page == game_ ? bookText(game_->game().book()->title().name) + " – " +
                                          QFileInfo(game_->game().path()).fileName() + " – "
                                    : QString();
    // Qt reads [*] in a title as the place for a mark of its own.
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "Brevet");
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
    }
    start_->reload();
    showPage(start_);
}

void MainWindow::showCalculator(QFuture<CalculatorBooks> reading) {
    if (calculator_ == nullptr) {
        calculator_ = new CalculatorPage(reading.isValid() ? std::move(reading) : readCalculatorBooks());
    }
    showPage(calculator_);
    calculator_->focusForm();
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

void MainWindow::showGame(std::unique_ptr<Game> game) {
    rememberGame(game->path());
    if (game_ != nullptr) {
        game_->deleteLater();
    }
    game_ = new GamePage(std::move(game));
    connect(game_, &GamePage::saveElsewhereWanted, this, &MainWindow::saveElsewhere);
    connect(
        new TurnPrinter(game_->game(), game_), &TurnPrinter::failed, game_,
        [page = game_](const QString& why) { page->notice()->warn(why); }, Qt::QueuedConnection);
    showPage(game_);
}

void MainWindow::openPath(const QString& path) {
    if (QFileInfo(path).isDir() || path.endsWith(".toml", Qt::CaseInsensitive)) {
        showStartPage();
        return start_->offer(path);
    }
    if (auto game = openGameOrOfferBackup(path, this)) {
        return showGame(std::move(game));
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
        showGame(Game::create(path, *scenario, scale, options));
    });
}

void MainWindow::chooseGameFile() {
    const auto near = QFileInfo(preferences::recentGames.get().value(0)).path();
    const auto path =
        QFileDialog::getOpenFileName(this, tr("Open a game"), near, tr("Brevet games (*.brevet);;All files (*)"));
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
    rememberGame(game_->game().path());
    showPage(game_);
}

void MainWindow::startPickUpGame() {
    PickUpDialog dialog(this);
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
    if (event->type() != QEvent::FileOpen) {
        return QMainWindow::eventFilter(watched, event);
    }
    openPath(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences::geometry.set(saveGeometry());
    event->accept();
}

} // namespace brevet
