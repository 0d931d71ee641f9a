#pragma once

#include "app/game/game.h"
#include "app/game/scene.h"

#include <QPointer>
#include <QWidget>

namespace Ui {
class GamePage;
}

namespace brevet {

class Notice;
class PlayersWindow;
class ProcedureForm;

/// The umpire's desk for one game. Nothing on it opens a pop-up.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(std::unique_ptr<Game> game, QWidget* parent = nullptr);
    ~GamePage() override;

    [[nodiscard]] Game& game() const { return *game_; }
    [[nodiscard]] Notice* notice() const;
    /// Does it, or says why not. Returns whether it was done.
    bool act(const Action& action, const Faces& faces = {});

    void undo();
    void redo();
    void next(bool wholeTurn);
    void rollAll();
    void repeatLast();
    /// These two are about the entry that is on show.
    void correct();
    void myBookSays();
    void editCurrentSubject();
    /// Back to an empty quick-entry line.
    void idle();
    void focusDue();
    void focusSearch();
    void focusLog();
    void focusNote();
    void showDice();
    void showPlayersWindow();
    /// Shows the game again, as after a change of units.
    void reword();

Q_SIGNALS:
    void saveElsewhereWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectPanels();
    void showGame();
    void showTrouble();
    void showEntry(int number);
    void showRecord(const Record& record);
    ProcedureForm* showForm(const Action& action);
    void openForm(const Action& action);
    void showPanel(QWidget* panel);
    void editSubject(SubjectRef subject, bool addsUnit);
    void startCorrection(int entry, const std::optional<Action>& start);
    void actOrThrow(const Action& action, const Faces& faces);
    void actOnTypedDice(const Action& action, const QString& dice);
    void moveOn(const Record& record);
    void enterLine(const QString& line, bool overrule);
    void enterCommand(const std::string& line, bool overrule);
    void resolveFirstDue();

    std::unique_ptr<Game> game_;
    std::unique_ptr<Ui::GamePage> ui_;
    Scene scene_;
    std::map<std::string, ProcedureForm*> forms_;
    ProcedureForm* form_ = nullptr;
    /// An editor or correction that stands in the form's place.
    QPointer<QWidget> panel_;
    PlayersWindow* players_ = nullptr;
    int shownEntry_ = 0;
    /// While our own action is being committed, its caller shows the result.
    bool acting_ = false;
};

} // namespace brevet
