#pragma once

#include "app/game/game.h"

#include <QWidget>

namespace Ui {
class SubjectForm;
}

namespace brevet {

class Notice;
class ValueEditor;

/// Edits one unit, leader, command or objective, splits a unit, or adds one. Each becomes a logged action.
class SubjectForm : public QWidget {
    Q_OBJECT

public:
    /// With `addsUnit`, the subject is the side or command that gets a new unit.
    SubjectForm(const Game& game, SubjectRef subject, bool addsUnit, QWidget* parent = nullptr);
    ~SubjectForm() override;

    [[nodiscard]] Notice* notice() const;

Q_SIGNALS:
    void submitted(const brevet::Action& action);
    void newUnitWanted(brevet::SubjectRef under);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addField(const Draft& draft, SubjectRef subject, const Field& field);
    void submit(Action::Deed deed);

    std::unique_ptr<Ui::SubjectForm> ui_;
    Inputs fields_;
    bool addsUnit_;
};

} // namespace brevet
