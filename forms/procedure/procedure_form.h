#pragma once

#include "app/table/form_model.h"
#include "app/work/background.h"
#include "forms/procedure/typed_answer.h"

#include <QWidget>

namespace Ui {
class ProcedureForm;
}

namespace brevet {

class InputRows;

/// Draws the FormModel of one procedure, and makes a new one at each keystroke. The odds follow from another thread.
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
    /// Forgets what was entered. The next setScene() shows that.
    void empty() { fill({}); }
    /// Refuses what cannot be read.
    [[nodiscard]] Action action() const { return model_.action(); }
    [[nodiscard]] const Called& called() const { return model_.entries.called; }
    [[nodiscard]] bool hasOdds() const { return !worker_.isBusy(); }
    void focusFirstGap();
    void focusDice();
    /// False if a correction needs a throw that its entry did not have. The cursor then goes to its box.
    bool settleNewThrow();
    void offer(SubjectRef subject);
    void showRefusal(const Refusal& refusal);
    /// The refusal or hint in view.
    [[nodiscard]] QString notice() const;

Q_SIGNALS:
    void edited();
    void submitted(const brevet::Action& action, const brevet::Called& called);
    void oddsKnown(const QString& summary);
    void hasOddsChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(const Action& action, const Called& called = {});
    void refresh();
    void draw();
    void orderTabs();
    /// What stands side by side is stacked where it would need scrolling sideways.
    void fitColumns();
    void showNotice();
    void weigh();
    void showOutlook(const Outlook& outlook);
    /// Takes the answer to the question at the cursor. False if another is still open, to which it moves the cursor.
    bool settleQuestions();
    void submit(bool overrule);

    std::unique_ptr<Ui::ProcedureForm> ui_;
    /// Keeps the procedure alive.
    BookPtr book_;
    Scene scene_;
    Use use_;
    FormModel model_;
    InputRows* rows_;
    TypedAnswer answer_;
    Worker worker_;
};

} // namespace brevet
