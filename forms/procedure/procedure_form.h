#pragma once

#include "app/table/form_pad.h"
#include "app/work/background.h"
#include "forms/procedure/typed_answer.h"

#include <QWidget>

namespace Ui {
class ProcedureForm;
}

namespace brevet {

class Chip;
class StageSteps;

/// The work card. It draws the FormModel of one procedure, and makes a new one at each keystroke. The odds follow from
/// another thread. All that grows as numbers are entered stands below the keys and the button, so that they stay put.
class ProcedureForm : public QWidget {
    Q_OBJECT
    /// False only while the odds of what is now entered are being worked out.
    Q_PROPERTY(bool hasOdds READ hasOdds NOTIFY hasOddsChanged)

public:
    enum class Use { Game, Calculator, Correction };

    ProcedureForm(const Scene& scene, const Procedure& procedure, Use use, QWidget* parent = nullptr);
    ~ProcedureForm() override;

    [[nodiscard]] const Procedure& procedure() const { return *model_.procedure; }
    void setScene(const Scene& scene);
    /// Fills the form from an action, or empties it with a blank one. A correction gives its entry's dice too.
    void showAction(const Action& action, const Called& called = {}, const std::vector<Die>& recorded = {});
    /// Both at once, which draws it only once.
    void showAction(const Scene& scene, const Action& action, const Called& called = {});
    /// Refuses what cannot be read.
    [[nodiscard]] Action action() const { return model_.action(); }
    [[nodiscard]] const Called& called() const { return model_.entries.called; }
    [[nodiscard]] bool hasOdds() const { return !worker_.isBusy(); }
    /// Whether it resolves something on the due list.
    [[nodiscard]] bool isDue() const { return model_.skip.has_value(); }
    /// Whether something must be answered before the dice, or a digit would go anywhere but into a throw.
    [[nodiscard]] bool wantsAnswer() const;
    void focusFirstGap();
    void focusDice();
    /// False if a correction needs a throw that its entry did not have. The cursor then goes to its box.
    bool settleNewThrow();
    /// Takes a subject that was clicked, and moves the cursor on.
    void offer(SubjectRef subject);
    void showRefusal(const Refusal& refusal);
    /// Another procedure, begun with those who are picked here.
    [[nodiscard]] act::Do carriedTo(const Procedure& next) const;
    void showOwnDice(bool playersThrow);

Q_SIGNALS:
    void edited();
    void submitted(const brevet::Action& action, const brevet::Called& called);
    void skipped(const brevet::Action& skip);
    void cancelled();
    void cursorMoved();
    void ownDiceToggled();
    void oddsKnown(const QString& summary);
    void hasOddsChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dressUp();
    void connectControls();
    [[nodiscard]] const FormRow* rowNamed(const std::string& name) const;
    void refresh();
    void draw();
    void orderTabs();
    void followCursor(const QWidget* focused);
    /// What the pad fills: that with the cursor, or else the first that is still open. At most one is not null.
    [[nodiscard]] std::pair<const FormRow*, const ThrowBox*> inHand() const;
    [[nodiscard]] bool hasOpenThrow() const;
    void setUpPad();
    void nameTheButton(bool isAtARow);
    void showPad();
    void press(const Pad::Key& key);
    /// Lays the card out before it is next painted, and scrolls to the cursor.
    void settleSoon();
    void showNotice();
    void weigh();
    void showOutlook(const Outlook& outlook);
    /// Takes the answer to the question at the cursor. False if another is still open, to which it moves the cursor.
    bool settleQuestions();
    /// False, once, if the dice have changed since a throw was called. The cursor then goes to its box.
    bool settleDoubtedThrow();
    void submit(bool overrule, bool rollsTheRest = false);

    std::unique_ptr<Ui::ProcedureForm> ui_;
    /// Keeps the procedure alive.
    BookPtr book_;
    Scene scene_;
    Use use_;
    FormModel model_;
    StageSteps* steps_;
    Chip* more_;
    Chip* ownSay_;
    Chip* ownDice_;
    /// The row or the throw that last had the cursor, which stays while the mouse is in an army.
    std::string cursor_;
    bool isSettling_ = false;
    bool hasRaisedDoubt_ = false;
    TypedAnswer answer_;
    Worker worker_;
};

} // namespace brevet
