#pragma once

#include "app/game/game.h"
#include "app/game/scene.h"

#include <QPointer>
#include <QStackedWidget>

namespace brevet {

class DicePanel;
class ProcedureForm;

/// The middle of the desk: the form of one procedure, or a panel that stands in its place. Forms are made when first
/// wanted and then kept.
class FormStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit FormStack(QWidget* parent = nullptr);

    /// Call after each change to the game. `done` is the action that made it, whose form is emptied; any other form
    /// keeps what was being entered.
    void showGame(const Game& game, const Action* done = nullptr);
    ProcedureForm* showForm(const Action& action, const Called& called = {});
    /// Takes over the panel until another is shown. Null goes back to the form.
    void showPanel(QWidget* panel);
    DicePanel* showTray();
    void emptyForm();
    /// A refused line stays in its box, so the form that previewed it need not say the same again.
    void emptyFormThatSays(const QString& notice);
    /// Offers a subject that was clicked to the form in view.
    void offer(SubjectRef subject);

Q_SIGNALS:
    /// Empty while a panel is shown.
    void procedureShown(const std::string& id);
    void submitted(brevet::ProcedureForm* form, const brevet::Action& action, const brevet::Called& called);
    void edited(const brevet::Action& action, const brevet::Called& called);
    void oddsKnown(const QString& summary);

private:
    DicePanel* tray_;
    Scene scene_;
    std::map<std::string, ProcedureForm*> forms_;
    ProcedureForm* form_ = nullptr;
    QPointer<QWidget> panel_;
};

} // namespace brevet
