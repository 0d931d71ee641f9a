#pragma once

#include "app/table/clerk.h"

#include <QWidget>

namespace Ui {
class GamePage;
}

namespace brevet {

class Armies;
class CardWatch;
class DeskPanels;
class DeskPhones;
class Notice;
class PlayersWindow;

/// The umpire's desk for one game. It hands what he does to the Clerk, and shows the response. Nothing in play opens a
/// pop-up.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(std::unique_ptr<Game> game, QWidget* parent = nullptr);
    ~GamePage() override;

    [[nodiscard]] Game& game() const { return *game_; }
    [[nodiscard]] Notice* notice() const;
    /// Does it, or says why not.
    void act(const Action& action, const Called& called = {});

    void undo();
    void redo();
    void next(bool wholeTurn);
    void rollAll();
    void repeatLast();
    /// These two are about the entry that is on show.
    void correct();
    void strike();
    void myBookSays();
    void changeOptions();
    /// Opens the print dialog at this print-out.
    void print(const std::string& printout);
    void toggleOwnDice();
    void editCurrentSubject();
    /// Back to an empty quick-entry line.
    void idle();
    void focusDue();
    void focusSearch();
    void focusLog();
    void focusNote();
    void showDice();
    void showPlayersWindow();
    void invitePhones();
    void acceptDeclaration();
    /// Shows the game again, as after a change of units.
    void reword();

Q_SIGNALS:
    void saveElsewhereWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectPanels();
    void connectPhones();
    void follow(const GameChange& change);
    /// Once the card is changed the line no longer says what it shows, so Enter must not play the line.
    void handOverToTheCard();
    void markThoseInTheForm();
    void makeRoomForTheEnding();
    void showTrouble();
    void takeOwnDice();
    [[nodiscard]] int entryOnShow() const;
    void openForm(const Action& action, const Called& called = {});
    void editSubject(SubjectRef subject);
    void enterLine(const QString& line, bool overrule);
    /// Puts a request to the Clerk and shows the response. The refusal is thrown on.
    void askOrThrow(const std::function<Response()>& request);
    /// The same, with the refusal shown as a notice.
    void ask(const std::function<Response()>& request);
    void showResponse(const Response& response, bool atDueList);

    std::unique_ptr<Game> game_;
    Clerk clerk_;
    std::unique_ptr<Ui::GamePage> ui_;
    Armies* armies_ = nullptr;
    DeskPanels* panels_ = nullptr;
    DeskPhones* phones_ = nullptr;
    CardWatch* cardWatch_ = nullptr;
    PlayersWindow* players_ = nullptr;
    /// While the Clerk is at work, the form waits for its response.
    bool asking_ = false;
};

} // namespace brevet
