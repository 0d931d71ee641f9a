#pragma once

#include "app/game/game.h"
#include "app/game/outlook.h"

#include <QWidget>

namespace Ui {
class ProcedureForm;
}

namespace brevet {

class Adjustments;
class InputRows;
class Notice;
class OutlookWorker;

/// The form of one procedure, built from its data. Modifiers, totals and odds follow each keystroke.
class ProcedureForm : public QWidget {
    Q_OBJECT

public:
    enum class Use { Game, Calculator, Correction };

    ProcedureForm(const Scene& scene, const Procedure& procedure, Use use, QWidget* parent = nullptr);
    ~ProcedureForm() override;

    [[nodiscard]] const Procedure& procedure() const { return procedure_; }
    void setScene(const Scene& scene);
    /// Fills the form from an action, or empties it with a blank one.
    void showAction(const Action& action);
    /// Forgets what was entered. The next setScene() shows that.
    void empty();
    /// These two refuse what cannot be read.
    [[nodiscard]] Action action() const;
    [[nodiscard]] Faces faces() const;
    void focusFirstGap();
    void focusDice();
    void offer(SubjectRef subject);
    void showRefusal(const Refusal& refusal);
    [[nodiscard]] Notice* notice() const;

Q_SIGNALS:
    void edited();
    void submitted(const brevet::Action& action, const brevet::Faces& faces);
    void oddsKnown(const QString& summary);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void preview(const Action& action);
    void weigh();
    /// What stands side by side is stacked where it would need scrolling sideways.
    void fitColumns();
    void showTotals(std::vector<Line> lines);
    void showOutlook(const Outlook& outlook);
    void showAdjustments(bool shown);
    void explain(const Refusal& refusal);
    void submit(bool overrule);

    std::unique_ptr<Ui::ProcedureForm> ui_;
    /// Keeps the procedure alive.
    BookPtr book_;
    Scene scene_;
    const Procedure& procedure_;
    Use use_;
    InputRows* rows_;
    OutlookWorker* worker_;
    Adjustments* adjustments_ = nullptr;
    /// What the action carries that no control shows.
    Action carried_;
    std::map<std::string, double> measuredInputs_;
    std::optional<act::Do> toWeigh_;
    bool painted_ = false;
};

} // namespace brevet
