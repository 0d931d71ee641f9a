#include "forms/game/form_stack.h"

#include "app/game/outlook.h"
#include "forms/game/dice_panel.h"
#include "forms/procedure/procedure_form.h"
#include "rules/play/status.h"

namespace brevet {

FormStack::FormStack(QWidget* parent) : QStackedWidget(parent), tray_(new DicePanel) {
    addWidget(tray_);
}

DicePanel* FormStack::showTray() {
    showPanel(tray_);
    return tray_;
}

void FormStack::showGame(const Game& game, const Action* done) {
    tray_->showGame(game);
    const bool sameBook = scene_.book() == game.book();
    scene_ = Scene(game.book(), game.state());
    if (sameBook && form_ != nullptr) {
        if (const auto* deed = done != nullptr ? done->as<act::Do>() : nullptr;
            deed != nullptr && deed->procedure == form_->procedure().id) {
            form_->empty();
        }
        return form_->setScene(scene_);
    }
    for (const auto& entry : std::exchange(forms_, {})) {
        entry.second->deleteLater();
    }
    form_ = nullptr;
    // The one with the most to enter is the one that gains most from standing ready.
    const auto offered = offeredProcedures(*scene_.book(), false);
    const auto first =
        std::ranges::max_element(offered, {}, [](const Procedure* procedure) { return procedure->inputs.size(); });
    if (first != offered.end()) {
        showForm(act::Do{(*first)->id});
    }
}

ProcedureForm* FormStack::showForm(const Action& action, const Called& called) {
    const auto& id = action.as<act::Do>()->procedure;
    auto*& form = forms_[id];
    if (form == nullptr) {
        form = new ProcedureForm(scene_, scene_.book()->procedure(id), ProcedureForm::Use::Game);
        addWidget(form);
        connect(form, &ProcedureForm::oddsKnown, this, &FormStack::oddsKnown);
        connect(form, &ProcedureForm::edited, this, [this, source = form] {
            if (const auto entered = orNothing([&] { return std::optional(source->action()); })) {
                Q_EMIT edited(*entered, source->called());
            }
        });
        connect(form, &ProcedureForm::submitted, this,
                [this, source = form](const Action& entered, const Called& called) {
                    Q_EMIT submitted(source, entered, called);
                });
    } else if (form != form_) {
        form->setScene(scene_);
    }
    form_ = form;
    form->showAction(action, called);
    showPanel(nullptr);
    return form;
}

void FormStack::showPanel(QWidget* panel) {
    if (panel_ && panel_ != tray_) {
        panel_->deleteLater();
    }
    panel_ = panel;
    if (panel != nullptr) {
        setCurrentIndex(panel == tray_ ? indexOf(panel) : addWidget(panel));
    } else if (form_ != nullptr) {
        setCurrentWidget(form_);
    }
    Q_EMIT procedureShown(panel == nullptr && form_ != nullptr ? form_->procedure().id : "");
}

void FormStack::emptyFormThatSays(const QString& notice) {
    if (form_ != nullptr && !notice.isEmpty() && form_->notice() == notice) {
        emptyForm();
    }
}

void FormStack::emptyForm() {
    if (form_ != nullptr) {
        form_->showAction({});
    }
    showPanel(nullptr);
}

void FormStack::offer(SubjectRef subject) {
    if (form_ != nullptr && !panel_) {
        form_->offer(subject);
        form_->focusFirstGap();
    }
}

} // namespace brevet
