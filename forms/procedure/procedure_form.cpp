#include "forms/procedure/procedure_form.h"

#include "app/table/form_working.h"
#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"
#include "forms/procedure/chip.h"
#include "forms/procedure/stage_steps.h"
#include "rules/core/lists.h"
#include "ui_procedure_form.h"

#include <QApplication>

namespace brevet {
namespace {

void nameThePartiesIn(auto& results, const FormModel& form) {
    for (auto& result : results) {
        result.label = withPartyNamed(result.label, form.parties, deskSpeech());
    }
}

} // namespace

ProcedureForm::ProcedureForm(const Scene& scene, const Procedure& procedure, Use use, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ProcedureForm>()), book_(scene.book()), scene_(scene), use_(use),
      model_(scene, procedure, FormEntries()), steps_(new StageSteps(this)), more_(new Chip(tr("More"), this)),
      ownSay_(new Chip(tr("Own modifier or result"), this)),
      ownDice_(new Chip(tr("The players throw their own dice"), this)) {
    ui_->setupUi(this);
    setObjectName(qt("form:" + procedure.id));
    dressUp();
    setUpPad();
    connectControls();
    draw();
}

void ProcedureForm::dressUp() {
    auto* title = new WrappingLabel(this);
    title->setObjectName("title");
    title->setText(bookText(procedure().label));
    emphasise(title, textSize::heading);
    steps_->setObjectName("steps");
    auto* captions = new FlowLayout(ui_->captions);
    captions->setGaps(gap::inset, 0);
    captions->setAlignment(Qt::AlignVCenter);
    captions->addWidget(title);
    captions->addWidget(steps_);
    more_->setObjectName("more");
    ownSay_->setObjectName("umpire");
    ui_->rows->endWith({more_, ownSay_});
    ui_->hint->setText(bookText(procedure().hint));
    for (auto* label : {ui_->hint, ui_->effectsKey}) {
        emphasise(label, textSize::small, false);
        quieten(label);
        label->setVisible(!label->text().isEmpty());
        label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
        label->setWordWrap(true);
    }
    for (auto* explained : QList<QWidget*>{title, ui_->dice, ui_->totals}) {
        explained->setToolTip(plainToolTip(textOf(explanationOf(procedure()))));
    }
    dress(ui_->skip, ButtonLook::Quiet);
    dress(ui_->cancel, ButtonLook::Quiet);
    dress(ui_->resolve, ButtonLook::Primary);
    ui_->resolve->setKey(tr("Enter"));
    ui_->profile->setVisible(!procedure().profile.empty());
    ui_->heading->setVisible(use_ != Use::Correction);
    ui_->resolve->setVisible(use_ != Use::Correction);
    ui_->cancel->setVisible(use_ == Use::Game);
    if (use_ == Use::Calculator) {
        ui_->rows->keepRoomForEffects();
    }
}

void ProcedureForm::connectControls() {
    connect(this, &ProcedureForm::edited, this, &ProcedureForm::refresh);
    connect(ui_->rows, &InputRows::edited, this, [this](const std::string& name, const std::string& text) {
        if (const auto* row = rowNamed(name)) {
            model_.entries.enter(*row, text);
            Q_EMIT edited();
        }
    });
    connect(ui_->dice, &ThrowBoxes::edited, this, [this](const Throw& asked, const std::string& text) {
        model_.entries.call(asked, text);
        Q_EMIT edited();
    });
    connect(more_, &Chip::toggled, this, [this](bool on) {
        model_.entries.showsMore = on;
        refresh();
    });
    connect(ownSay_, &Chip::clicked, this, [this](bool on) {
        model_.entries.hasOwnSay = on;
        Q_EMIT edited();
    });
    connect(qApp, &QApplication::focusChanged, ui_->heading,
            [this](const QWidget*, const QWidget* focused) { followCursor(focused); });
    connect(ui_->resolve, &QPushButton::clicked, this, [this] { submit(false, called().hasCalls()); });
    connect(ui_->skip, &QPushButton::clicked, this, [this] { Q_EMIT skipped(model_.skip.value_or(act::Skip{})); });
    connect(ui_->cancel, &QPushButton::clicked, this, &ProcedureForm::cancelled);
}

ProcedureForm::~ProcedureForm() {
    // The cursor may move while the controls are being destroyed.
    qApp->disconnect(ui_->heading);
}

const FormRow* ProcedureForm::rowNamed(const std::string& name) const {
    return firstWhere(model_.rows, [&](const FormRow& row) { return row.name == name; });
}

void ProcedureForm::setScene(const Scene& scene) {
    scene_ = scene;
    refresh();
}

void ProcedureForm::showAction(const Action& action, const Called& called, const std::vector<Die>& recorded) {
    model_.entries = FormEntries(action, called);
    model_.entries.showsMore = more_->isChecked();
    model_.entries.recorded = recorded;
    answer_ = {};
    cursor_.clear();
    ui_->dice->show();
    refresh();
}

void ProcedureForm::showAction(const Scene& scene, const Action& action, const Called& called) {
    scene_ = scene;
    showAction(action, called);
}

void ProcedureForm::focusFirstGap() {
    if (auto* next = ui_->rows->widgetOf(model_.nextRow(use_ != Use::Game && model_.throws.empty()))) {
        // A player's call would be typed into the question if the dice boxes seemed to be waiting for it.
        const auto* gap = firstWhere(model_.rows, &FormRow::isGap);
        ui_->dice->setVisible(gap == nullptr || !gap->isQuestion || called().hasCalls());
        next->setFocus(Qt::TabFocusReason);
        return followCursor(next);
    }
    focusDice();
}

void ProcedureForm::focusDice() {
    if (!ui_->dice->focusOn()) {
        ui_->resolve->setFocus(Qt::TabFocusReason);
    }
    followCursor(focusWidget());
}

void ProcedureForm::refresh() {
    hasRaisedDoubt_ = false;
    model_ = FormModel(scene_, procedure(), model_.entries);
    draw();
}

void ProcedureForm::draw() {
    if (model_.question.empty() || called().hasCalls()) {
        ui_->dice->show();
    }
    auto throws = model_.throws;
    for (auto& box : throws) {
        nameThePartiesIn(box.needs.bands, model_);
    }
    const bool hasNewBoxes = ui_->dice->showThrows(throws);
    if (ui_->rows->showRows(model_) || hasNewBoxes) {
        orderTabs();
    }
    more_->setVisible(std::ranges::any_of(model_.rows, &FormRow::underMore));
    ownSay_->setChecked(model_.entries.hasOwnSay);
    // Once the parties are named, the umpire knows what he is about, and the line is needed for the dice.
    const bool isFamiliar = !isDue() || (procedure().offered && model_.parties.size() > 1);
    const bool isUnderWay = isFamiliar && !model_.parties.empty() && !model_.parties.back().name.empty();
    ui_->hint->setVisible(!ui_->hint->text().isEmpty() && !isUnderWay);
    ui_->skip->setVisible(use_ == Use::Game && isDue());
    ui_->cancel->setText(isDue() ? tr("Later") : tr("Cancel"));
    if (use_ == Use::Game) {
        steps_->showStages(stagesAround(*book_, procedure(), isDue()));
    }
    if (use_ != Use::Correction) {
        ui_->totals->showWorking(model_);
        ui_->odds->setSides(ui_->rows->sides().mid(0, model_.opposing.empty() ? 1 : 2));
    }
    showPad();
    showNotice();
    weigh();
}

void ProcedureForm::orderTabs() {
    // The required inputs, the dice and Enter make the routine case; the rest follows them.
    QList<QWidget*> essential;
    QList<QWidget*> others{ui_->resolve};
    QList<QWidget*> own{more_, ownSay_};
    for (const auto& row : model_.rows) {
        auto& rest = row.isOwnSay() ? own : others;
        if (auto* control = ui_->rows->widgetOf(row.name)) {
            (row.place == FormRow::Place::Essential ? essential : rest) << control;
        }
    }
    const auto order = essential + ui_->dice->boxes() + others + own;
    for (qsizetype index = 1; index < order.size(); ++index) {
        setTabOrder(order[index - 1], order[index]);
    }
}

void ProcedureForm::showNotice() {
    const auto& refusal = model_.refusal;
    if (refusal && refusal->overrulable) {
        ui_->notice->warn(textOf(refusal->reason), tr("Overrule (Ctrl+Enter)"), [this] { submit(true); });
    } else if (refusal && !model_.isUnfinished) {
        ui_->notice->warn(textOf(refusal->reason));
    } else if (!model_.question.empty() && use_ == Use::Game) {
        ui_->notice->hint(textOf(model_.question));
    } else if (!model_.caution.empty()) {
        ui_->notice->hint(textOf(model_.caution));
    } else {
        ui_->notice->clear();
    }
    settleSoon();
}

void ProcedureForm::showRefusal(const Refusal& refusal) {
    // The box says what is wrong with it already.
    if (called().throws.contains(refusal.input) && ui_->dice->focusOn(refusal.input) &&
        std::ranges::any_of(model_.throws, [&](const ThrowBox& box) { return box.fault == refusal.reason; })) {
        return;
    }
    model_.refuse(refusal);
    showNotice();
    if (auto* culprit = ui_->rows->widgetOf(refusal.input)) {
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
    auto bars = outlook.bars;
    nameThePartiesIn(bars, model_);
    ui_->odds->showBars(outlook.title, std::move(bars));
    ui_->odds->setVisible(procedure().rollsDice && !outlook.bars.empty());
    ui_->profile->showMeasures(outlook.profile);
    if (use_ == Use::Calculator) {
        ui_->rows->showEffects(model_.rows, outlook.effects);
        const auto key = phrase("±% is what a tick, or one more, does to: {result}").with("result", outlook.winning);
        ui_->effectsKey->setText(outlook.effects.empty() ? QString() : textOf(key));
        ui_->effectsKey->setVisible(procedure().rollsDice);
    }
    Q_EMIT oddsKnown(outlook.bars.empty() ? QString() : oddsSummary(outlook.title, outlook.bars));
    Q_EMIT hasOddsChanged();
}

bool ProcedureForm::settleQuestions() {
    const auto isAtCursor = [this](const FormRow& row) {
        const auto* control = row.isQuestion ? ui_->rows->widgetOf(row.name) : nullptr;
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

bool ProcedureForm::settleDoubtedThrow() {
    const auto doubted = model_.doubtedThrows();
    if (doubted.empty() || std::exchange(hasRaisedDoubt_, true)) {
        return true;
    }
    ui_->dice->focusOn(doubted.front().asked.key);
    showRefusal(Refusal(
        sentences({model_.doubts(), phrase("Enter the new throw, or press Resolve again if this one is right.")})));
    return false;
}

void ProcedureForm::submit(bool overrule, bool rollsTheRest) {
    auto calls = called();
    if (const auto key = ui_->dice->emptyAtCursor()) {
        calls.throws[*key] = {};
    }
    for (const auto& box : model_.throws) {
        if (rollsTheRest && box.isOpen()) {
            calls.throws.try_emplace(box.asked.key);
        }
    }
    if (auto fault = answer_.takeFault(focusWidget()); !fault.empty()) {
        return showRefusal(Refusal(std::move(fault)));
    }
    if (!settleNewThrow() || !settleQuestions() || !settleDoubtedThrow()) {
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
        ui_->dice->isVisible() && (hasOpenThrow() || focusWidget() != ui_->resolve) && ui_->dice->focusOn()) {
        QCoreApplication::sendEvent(focusWidget(), event);
        return;
    }
    QWidget::keyPressEvent(event);
}

} // namespace brevet
