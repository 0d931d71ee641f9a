#include "forms/procedure/procedure_form.h"

#include "forms/common/enter_key.h"
#include "forms/common/look.h"
#include "forms/common/widgets.h"
#include "forms/procedure/adjustments.h"
#include "forms/procedure/input_rows.h"
#include "forms/procedure/outlook_worker.h"
#include "rules/play/transition.h"
#include "ui_procedure_form.h"

#include <QScrollBar>
#include <QTimer>

namespace brevet {

ProcedureForm::ProcedureForm(const Scene& scene, const Procedure& procedure, Use use, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::ProcedureForm>()), book_(scene.book()), scene_(scene),
      procedure_(procedure), use_(use), worker_(new OutlookWorker(this)) {
    ui_->setupUi(this);
    setObjectName(qt("form:" + procedure.id));
    ui_->title->setText(bookText(procedure.label));
    ui_->hint->setText(bookText(procedure.hint));
    emphasise(ui_->title, 1.3);
    quieten(ui_->hint);
    quieten(ui_->effectsKey);
    rows_ = new InputRows(procedure, use == Use::Calculator, {ui_->essentials, ui_->roles, ui_->common}, this);
    ui_->more->setVisible(rows_->hasMore());
    for (auto* view : {ui_->working, ui_->opposing}) {
        ui_->totals->setAlignment(view, Qt::AlignTop);
    }
    ui_->profile->setVisible(!procedure.profile.empty());
    ui_->odds->setVisible(procedure.rollsDice && use != Use::Correction);
    ui_->diceLabel->setVisible(procedure.rollsDice);
    ui_->resolve->setVisible(use != Use::Correction);
    ui_->title->setVisible(use != Use::Correction);

    // The required inputs, the dice and Enter make the routine case; the rest follows them.
    const auto essentials = rows_->tabOrder(true);
    const auto order =
        essentials + QList<QWidget*>{ui_->resolve} + rows_->tabOrder(false) + QList<QWidget*>{ui_->more, ui_->umpire};
    for (qsizetype index = 1; index < order.size(); ++index) {
        setTabOrder(order[index - 1], order[index]);
    }
    ui_->dice->follow(essentials.isEmpty() ? ui_->resolve : essentials.back());

    connect(this, &ProcedureForm::edited, this, &ProcedureForm::refresh);
    connect(rows_, &InputRows::edited, this, &ProcedureForm::edited);
    connect(ui_->dice, &DiceRow::edited, this, &ProcedureForm::edited);
    connect(ui_->more, &QCheckBox::toggled, this, &ProcedureForm::refresh);
    connect(ui_->umpire, &QCheckBox::toggled, this, &ProcedureForm::showAdjustments);
    connect(ui_->umpire, &QCheckBox::clicked, this, &ProcedureForm::edited);
    connect(ui_->resolve, &QPushButton::clicked, this, [this] { submit(false); });
    connect(worker_, &OutlookWorker::ready, this, &ProcedureForm::showOutlook);
    refresh();
}

ProcedureForm::~ProcedureForm() = default;

void ProcedureForm::setScene(const Scene& scene) {
    scene_ = scene;
    refresh();
}

void ProcedureForm::showAction(const Action& action) {
    empty();
    carried_ = action;
    const auto& deed = *action.as<act::Do>();
    rows_->setInputs(deed.inputs);
    ui_->umpire->setChecked(!deed.modifiers.empty() || !deed.results.empty());
    if (adjustments_ != nullptr) {
        adjustments_->showAction(deed);
    }
    refresh();
}

void ProcedureForm::empty() {
    carried_ = {};
    rows_->setInputs({});
    ui_->umpire->setChecked(false);
    if (adjustments_ != nullptr) {
        adjustments_->showAction({});
    }
    ui_->dice->clear();
}

Action ProcedureForm::action() const {
    auto result = *carried_.as<act::Do>();
    result.procedure = procedure_.id;
    result.inputs = rows_->inputs();
    if (ui_->umpire->isChecked()) {
        adjustments_->applyTo(result);
    } else {
        result.modifiers.clear();
        result.results.clear();
    }
    return {result, carried_.note};
}

Faces ProcedureForm::faces() const {
    return ui_->dice->faces();
}

Notice* ProcedureForm::notice() const {
    return ui_->notice;
}

void ProcedureForm::focusFirstGap() {
    auto* gap = rows_->firstToFill();
    // A player's choice is made before its dice are thrown.
    const auto others = rows_->tabOrder(false);
    const auto choice = std::ranges::find_if(others, [](const QWidget* widget) { return !widget->isHidden(); });
    if (gap == nullptr && choice != others.end() && (procedure_.playersChoice || use_ != Use::Game)) {
        gap = *choice;
    }
    gap != nullptr ? gap->setFocus(Qt::TabFocusReason) : focusDice();
}

void ProcedureForm::focusDice() {
    if (!ui_->dice->focusFirst()) {
        ui_->resolve->setFocus(Qt::TabFocusReason);
    }
}

void ProcedureForm::offer(SubjectRef subject) {
    rows_->offer(scene_.draft(), subject);
}

void ProcedureForm::showAdjustments(bool shown) {
    if (adjustments_ == nullptr) {
        adjustments_ = new Adjustments(procedure_, this);
        ui_->adjustmentsSlot->addWidget(adjustments_);
        connect(adjustments_, &Adjustments::edited, this, &ProcedureForm::edited);
    }
    adjustments_->setVisible(shown);
}

void ProcedureForm::refresh() {
    worker_->cancel();
    toWeigh_.reset();
    try {
        // Hiding a control drops what was entered in it, which can change the defaults of others.
        Inputs inputs;
        for (int pass = 0; pass == 0 || (pass < 3 && inputs != rows_->inputs()); ++pass) {
            inputs = rows_->inputs();
            auto draft = scene_.draft();
            const auto binding = bindInputs(draft, procedure_, inputs);
            rows_->showBinding(draft, binding, ui_->more->isChecked());
            for (std::size_t slot = 0; slot < binding.inputs.size(); ++slot) {
                if (binding.inputs[slot].isNumber()) {
                    measuredInputs_[procedure_.inputs[slot].id] = binding.inputs[slot].number().toDouble();
                }
            }
        }
        fitColumns();
        preview(action());
    } catch (const Refusal& refusal) {
        explain(refusal);
    }
}

void ProcedureForm::preview(const Action& action) {
    const auto& book = *scene_.book();
    auto answer = perform(book, scene_.state(), action, {.typed = faces()});
    const auto* faulted = std::get_if<Refusal>(&answer);
    auto refusal = faulted != nullptr ? std::optional(*faulted) : std::nullopt;
    // A wrong face must not take its own box away.
    if (refusal && std::ranges::any_of(faces(), &std::optional<int>::has_value)) {
        answer = perform(book, scene_.state(), action, {});
    }
    auto* needs = std::get_if<NeedsDice>(&answer);
    auto* entry = std::get_if<Entry>(&answer);
    auto dice = needs != nullptr ? needs->dice : entry != nullptr ? entry->dice : std::vector<Die>();
    auto lines = needs != nullptr ? needs->lines : entry != nullptr ? entry->lines : std::vector<Line>();
    std::erase_if(dice, [](const Die& die) { return die.shuffles; });
    ui_->dice->showDice(dice);
    QStringList warnings;
    for (const auto& line : lines) {
        if (line.kind == Line::Kind::Warning) {
            warnings << textOf(line.label);
        }
    }
    std::erase_if(lines, [](const Line& line) {
        return line.kind >= Line::Kind::Result || line.kind == Line::Kind::Heading || line.kind == Line::Kind::Input;
    });
    showTotals(use_ == Use::Correction ? std::vector<Line>() : std::move(lines));
    if (refusal) {
        explain(*refusal);
    } else if (warnings.isEmpty()) {
        ui_->notice->clear();
    } else {
        ui_->notice->hint(warnings.join(' '));
    }
    if (std::holds_alternative<Refusal>(answer) || use_ == Use::Correction) {
        return showOutlook({});
    }
    toWeigh_ = *action.as<act::Do>();
    if (painted_) {
        weigh();
    }
}

void ProcedureForm::weigh() {
    if (!toWeigh_) {
        return;
    }
    const auto alternatives =
        use_ == Use::Calculator && procedure_.rollsDice ? rows_->alternatives() : std::vector<Alternative>();
    worker_->request([scene = scene_.frozen(), action = *toWeigh_, alternatives](const std::function<bool()>& wanted) {
        return outlookOf(scene, action, alternatives, wanted);
    });
}

void ProcedureForm::paintEvent(QPaintEvent* /*event*/) {
    // The first odds wait until now, or they would take a core from the window as it opens.
    if (!std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &ProcedureForm::weigh);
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

void ProcedureForm::showTotals(std::vector<Line> lines) {
    // Opposed totals stand side by side, each under its own role.
    const auto opposed = std::ranges::find_if(procedure_.steps, isOpposed);
    const auto second =
        opposed != procedure_.steps.end() ? procedure_.locals[opposed->as<TotalStep>()->calls.back().slot].id : "";
    const auto theirs =
        std::ranges::stable_partition(lines, [&](const Line& line) { return second.empty() || line.step != second; });
    ui_->working->showLines({lines.begin(), theirs.begin()});
    ui_->opposing->showLines({theirs.begin(), theirs.end()});
    ui_->opposing->setVisible(!second.empty());
}

void ProcedureForm::explain(const Refusal& refusal) {
    // An input that is merely still empty is no fault yet.
    if (!refusal.input.empty() && !refusal.overrulable && !rows_->inputs().contains(refusal.input)) {
        return ui_->notice->clear();
    }
    if (!refusal.overrulable) {
        return ui_->notice->warn(textOf(refusal.reason));
    }
    ui_->notice->warn(textOf(refusal.reason), tr("Overrule (Ctrl+Enter)"), [this] { submit(true); });
}

void ProcedureForm::showRefusal(const Refusal& refusal) {
    explain(refusal);
    if (ui_->notice->isHidden()) {
        ui_->notice->warn(textOf(refusal.reason));
    }
    if (auto* culprit = rows_->widgetOf(refusal.input)) {
        culprit->setFocus(Qt::TabFocusReason);
    }
}

void ProcedureForm::showOutlook(const Outlook& outlook) {
    ui_->odds->showBars(outlook.title, outlook.bars);
    // Only odds see every way the dice can fall, so they find a refusal that comes after a die.
    if (outlook.refusal && outlook.refusal->overrulable) {
        explain(*outlook.refusal);
    }
    if (outlook.refusal && ui_->notice->isHidden() && outlook.refusal->input.empty()) {
        ui_->notice->hint(textOf(outlook.refusal->reason));
    }
    if (use_ == Use::Calculator) {
        rows_->showEffects(outlook.effects);
        ui_->effectsKey->setText(outlook.effects.empty()
                                     ? QString()
                                     : textOf(phrase("±% is what a tick, or one more, does to: {result}")
                                                  .with("result", literal(outlook.winning))));
    }
    std::map<std::string, double> measures;
    for (const auto& [measure, name] : procedure_.profile) {
        for (const auto* known :
             std::array<const std::map<std::string, double>*, 2>{&measuredInputs_, &outlook.values}) {
            if (known->contains(name) && !outlook.values.empty()) {
                measures[measure] = known->at(name);
            }
        }
    }
    if (!procedure_.profile.empty()) {
        ui_->profile->showMeasures(std::move(measures));
    }
    Q_EMIT oddsKnown(outlook.bars.empty() ? QString() : oddsSummary(outlook.title, outlook.bars));
}

void ProcedureForm::submit(bool overrule) {
    try {
        auto entered = action();
        entered.as<act::Do>()->overrule = entered.as<act::Do>()->overrule || overrule;
        Q_EMIT submitted(entered, faces());
    } catch (const Refusal& refusal) {
        showRefusal(refusal);
    }
}

void ProcedureForm::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event)) {
        return submit(event->modifiers().testFlag(Qt::ControlModifier));
    }
    QWidget::keyPressEvent(event);
}

} // namespace brevet
