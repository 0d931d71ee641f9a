#pragma once

#include "app/game/game.h"
#include "forms/look/card.h"

namespace Ui {
class SubjectForm;
}

namespace brevet {

class Notice;

/// Edits one unit, leader, command or objective, splits a unit, or adds one. Each becomes a logged action. It follows
/// the game, and keeps only what the umpire has entered.
class SubjectForm : public Card {
    Q_OBJECT

public:
    /// With `addsUnit`, the subject is the side or command that gets a new unit.
    SubjectForm(const Game& game, SubjectRef subject, bool addsUnit, QWidget* parent = nullptr);
    ~SubjectForm() override;

    [[nodiscard]] Notice* notice() const;

Q_SIGNALS:
    void submitted(const brevet::Action& action);
    void newUnitWanted(brevet::SubjectRef under);
    void editWanted(brevet::SubjectRef other);
    void cancelled();
    /// Its subject is no longer in the game, as when its split is undone.
    void outlived();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void showSheet();
    void orderTabs();
    [[nodiscard]] Inputs entered() const;
    void submit(Action::Deed deed);

    std::unique_ptr<Ui::SubjectForm> ui_;
    const Game& game_;
    SubjectRef subject_;
    std::string id_;
    bool addsUnit_;
    std::optional<SubjectRef> leader_;
};

} // namespace brevet
