#pragma once

#include "app/game/game.h"
#include "forms/calculator/calculator_books.h"

#include <QMainWindow>

namespace brevet {

class CalculatorPage;
class CoachStrip;
class GamePage;
class Stage;
class StartPage;

/// Holds the start page, the calculator and one game, and leads between them.
/// Each page is built when it is first wanted, so that starting is quick.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    void showStartPage();
    /// With a game open, it has that game's rule set. `reading` is for a caller that has begun to read its books
    /// already.
    void showCalculator(QFuture<CalculatorBooks> reading = {});
    /// Opens a game, or offers a scenario file on the start page.
    void openPath(const QString& path);
    /// Takes the place of any open game, until it is left.
    void startPractice();
    /// Shows what the other shows. Every action is already in its game's file, so nothing is lost.
    void takeOverFrom(const MainWindow& other);
    [[nodiscard]] GamePage* gamePage() const { return game_; }
    [[nodiscard]] CalculatorPage* calculatorPage() const { return calculator_; }
    [[nodiscard]] bool shows(const QWidget* page) const;
    void goBack();
    void chooseGameFile();
    void saveElsewhere();
    void startPickUpGame();
    void openEditor();

Q_SIGNALS:
    /// A window in the new language is wanted in this one's place.
    void languageChosen();
    void gameInView(bool inView);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPage(QWidget* page);
    void showGame(std::unique_ptr<Game> game);
    void playGame(std::unique_ptr<Game> game);
    void closeGame();
    void startGame(const QString& path, const BookPtr& scenario, const std::string& scale, const Inputs& options);

    Stage* pages_;
    StartPage* start_ = nullptr;
    CalculatorPage* calculator_ = nullptr;
    GamePage* game_ = nullptr;
    /// It is there only while the game is the practice turn.
    CoachStrip* coach_ = nullptr;
};

/// Applies the remembered language, units, theme and text size.
void applyPreferences();

} // namespace brevet
