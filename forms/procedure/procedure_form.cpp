#include "forms/procedure/procedure_form.h"

#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/procedure/input_rows.h"
#include "rules/core/lists.h"
#include "ui_procedure_form.h"

#include <QCoreApplication>
#include <QScrollBar>

namespace brevet {

ProcedureForm::ProcedureForm(const Scene& scene, const Procedure& procedure, Use use, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ProcedureForm>()), book_(scene.book()), scene_(scene), use_(use),
      model_(scene, procedure, FormEntries()) {
    ui_->setupUi(this);
    setObjectName(qt("form:" + procedure.id));
    ui_->title->setText(bookText(procedure.label));
    ui_->hint->setText(bookText(procedure.hint));
    emphasise(ui_->title, 1.3);
    quieten(ui_->hint);
    quieten(ui_->effectsKey);
    rows_ =
        new InputRows({ui_->essentials, ui_->roles, ui_->common, ui_->adjustmentsSlot}, use == Use::Calculator, this);
    for (auto* view : {ui_->working, ui_->opposing}) {
        ui_->totals->setAlignment(view, Qt::AlignTop);
    }
    ui_->opposing->setVisible(!opposingTotal(procedure).empty());
    ui_->profile->setVisible(!procedure.profile.empty());
    ui_->odds->setVisible(procedure.rollsDice && use != Use::Correction);
    ui_->resolve->setVisible(use != Use::Correction);
    ui_->title->setVisible(use != Use::Correction);

    connect(this, &ProcedureForm::edited, this, &ProcedureForm::refresh);
    connect(rows_, &InputRows::edited, this, [this](const FormRow& row, const std::string& text) {
        model_.entries.enter(row, text);
        Q_EMIT edited();
    });
    connect(ui_->dice, &ThrowBoxes::edited, this, [this](const Throw& asked, const std::string& text) {
        model_.entries.call(asked, text);
        Q_EMIT edited();
    });
    connect(ui_->more, &QCheckBox::toggled, this, [this](bool on) {
        model_.entries.showsMore = on;
        refresh();
    });
    connect(ui_->umpire, &QCheckBox::clicked, this, [this](bool on) {
        model_.entries.hasOwnSay = on;
        Q_EMIT edited();
    });
    connect(ui_->resolve, &QPushButton::clicked, this, [this] { submit(false); });
    draw();
}

ProcedureForm::~ProcedureForm() = default;

void ProcedureForm::setScene(const Scene& scene) {
    scene_ = scene;
    refresh();
}

void ProcedureForm::showAction(const Action& action, const Called& called, const std::vector<Die>& recorded) {
    fill(action, called);
    model_.entries.recorded = recorded;
    refresh();
}

void ProcedureForm::fill(const Action& action, const Called& called) {
    model_.entries = FormEntries(action, called);
    model_.entries.showsMore = ui_->more->isChecked();
    answer_ = {};
    ui_->dice->show();
}

void ProcedureForm::focusFirstGap() {
    if (auto* next = rows_->widgetOf(model_.nextRow(use_ != Use::Game && model_.throws.empty()))) {
        // A player's call would be typed into the question if the dice boxes seemed to be waiting for it.
        const auto* gap = firstWhere(model_.rows, &FormRow::isGap);
        ui_->dice->setVisible(gap == nullptr || !gap->isQuestion || called().hasCalls());
        return next->setFocus(Qt::TabFocusReason);
    }
    focusDice();
}

void ProcedureForm::focusDice() {
    if (!ui_->dice->focusOn()) {
        ui_->resolve->setFocus(Qt::TabFocusReason);
    }
}

void ProcedureForm::offer(SubjectRef subject) {
    const auto focused = focusWidget() != nullptr ? focusWidget()->objectName().toStdString() : "";
    if (model_.entries.offer(scene_.draft(), model_.rows, subject, focused)) {
        Q_EMIT edited();
    }
}

void ProcedureForm::refresh() {
    model_ = FormModel(scene_, procedure(), model_.entries);
    draw();
}

void ProcedureForm::draw() {
    if (model_.question.empty() || called().hasCalls()) {
        ui_->dice->show();
    }
    const bool hasNewBoxes = ui_->dice->showThrows(model_.throws);
    if (rows_->showRows(model_.rows) || hasNewBoxes) {
        orderTabs();
    }
    ui_->more->setVisible(std::ranges::any_of(model_.rows, &FormRow::underMore));
    ui_->umpire->setChecked(model_.entries.hasOwnSay);
    fitColumns();
    if (use_ != Use::Correction) {
        ui_->working->showLines(model_.working);
        ui_->opposing->showLines(model_.opposing);
    }
    showNotice();
    weigh();
}

void ProcedureForm::orderTabs() {
    // The required inputs, the dice and Enter make the routine case; the rest follows them.
    QList<QWidget*> essential;
    QList<QWidget*> others{ui_->resolve};
    QList<QWidget*> own{ui_->more, ui_->umpire};
    for (const auto& row : model_.rows) {
        auto& rest = row.isOwnSay() ? own : others;
        (row.place == FormRow::Place::Essential ? essential : rest) << rows_->widgetOf(row.name);
    }
    const auto order = essential + ui_->dice->boxes() + others + own;
    for (qsizetype index = 1; index < order.size(); ++index) {
        setTabOrder(order[index - 1], order[index]);
    }
}

void ProcedureForm::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitColumns();
}

void ProcedureForm::fitColumns() {
    const int room = width() - ui_->details->verticalScrollBar()->sizeHint().width();
    for (auto* row : {ui_->roles, ui_->common}) {
        int needed = 0;
        for (int index = 0; index < row->count(); ++index) {
            needed += row->itemAt(index)->minimumSize().width() + row->spacing();
        }
        row->setDirection(needed <= room ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
}

void ProcedureForm::showNotice() {
    const auto& refusal = model_.refusal;
    if (refusal && refusal->overrulable) {
        ui_->notice->warn(textOf(refusal->reason), tr("Overrule (Ctrl+Enter)"), [this] { submit(true); });
    } else if (refusal && !model_.isUnfinished) {
        ui_->notice->warn(textOf(refusal->reason));
    } else if (!model_.question.empty() && use_ == Use::Game) {
        ui_->notice->warn(textOf(model_.question));
    } else if (!model_.caution.empty()) {
        ui_->notice->hint(textOf(model_.caution));
    } else {
        ui_->notice->clear();
    }
}

QString ProcedureForm::notice() const {
    return ui_->notice->text();
}

void ProcedureForm::showRefusal(const Refusal& refusal) {
    // The box says what is wrong with it already.
    if (called().throws.contains(refusal.input) && ui_->dice->focusOn(refusal.input) &&
        std::ranges::any_of(model_.throws, [&](const ThrowBox& box) { return box.fault == refusal.reason; })) {
        return;
    }
    model_.refuse(refusal);
    showNotice();
    if (auto* culprit = rows_->widgetOf(refusal.input)) {
        // Coming back to it selects what was refused, so that typing replaces it.
        culprit->clearFocus();
        culprit->setFocus(Qt::TabFocusReason);
    }
}

void ProcedureForm::weigh() {
    if (!model_.toWeigh || use_ == Use::Correction) {
        worker_.drop();
        return showOutlook({});
    }
    const auto alternatives =
        use_ == Use::Calculator && procedure().rollsDice ? model_.alternatives() : std::vector<Alternative>();
    worker_.replace(
        [scene = scene_.frozen(), action = *model_.toWeigh, alternatives, called = model_.soundCalls](
            const JobProgress& job) { return outlookOf(scene, action, alternatives, job.stopToken(), called); },
        [this](const Outlook& outlook) { showOutlook(outlook); },
        [this](const Message& failure) { showOutlook({.refusal = Refusal(failure)}); });
    Q_EMIT hasOddsChanged();
}

void ProcedureForm::showOutlook(const Outlook& outlook) {
    model_.heed(outlook);
    showNotice();
    ui_->odds->showBars(outlook.title, outlook.bars);
    ui_->profile->showMeasures(outlook.profile);
    if (use_ == Use::Calculator) {
        rows_->showEffects(model_.rows, outlook.effects);
        const auto key = phrase("±% is what a tick, or one more, does to: {result}").with("result", outlook.winning);
        ui_->effectsKey->setText(outlook.effects.empty() ? QString() : textOf(key));
    }
    Q_EMIT oddsKnown(outlook.bars.empty() ? QString() : oddsSummary(outlook.title, outlook.bars));
    Q_EMIT hasOddsChanged();
}

bool ProcedureForm::settleQuestions() {
    const auto isAtCursor = [this](const FormRow& row) {
        const auto* control = row.isQuestion ? rows_->widgetOf(row.name) : nullptr;
        return control != nullptr && (control == focusWidget() || control->isAncestorOf(focusWidget()));
    };
    if (const auto* answered = firstWhere(model_.rows, isAtCursor)) {
        model_.entries.enter(*answered, answered->value);
        Q_EMIT edited();
    }
    if (use_ != Use::Game || std::ranges::none_of(model_.rows, &FormRow::isQuestion)) {
        return true;
    }
    focusFirstGap();
    return false;
}

bool ProcedureForm::settleNewThrow() {
    const auto* box = model_.newThrow();
    return box == nullptr || box->asked.key == ui_->dice->emptyAtCursor() || !ui_->dice->focusOn(box->asked.key);
}

void ProcedureForm::submit(bool overrule) {
    auto calls = called();
    if (const auto key = ui_->dice->emptyAtCursor()) {
        calls.throws[*key] = {};
    }
    if (auto fault = answer_.takeFault(focusWidget()); !fault.empty()) {
        return showRefusal(Refusal(std::move(fault)));
    }
    if (!settleNewThrow() || !settleQuestions()) {
        return;
    }
    try {
        auto entered = action();
        entered.as<act::Do>()->overrule |= overrule;
        Q_EMIT submitted(entered, calls);
    } catch (const Refusal& refusal) {
        showRefusal(refusal);
    }
}

void ProcedureForm::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event)) {
        return submit(event->modifiers().testFlag(Qt::ControlModifier));
    }
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        button != nullptr && event->text().size() == 1 && event->text().front().isLetter()) {
        return answer_.add(*button, event->text());
    }
    // A called number belongs in a dice box, also when the cursor stands on a tick or a button.
    if (event->text().size() == 1 && event->text().front().isDigit() &&
        !event->modifiers().testFlag(Qt::ControlModifier) && qobject_cast<QAbstractButton*>(focusWidget()) != nullptr &&
        ui_->dice->isVisible() && ui_->dice->focusOn()) {
        QCoreApplication::sendEvent(focusWidget(), event);
        return;
    }
    QWidget::keyPressEvent(event);
}

} // namespace brevet
