#include "forms/game/desk_panels.h"

#include "forms/charts/my_book_panel.h"
#include "forms/common/notice.h"
#include "forms/game/correction_panel.h"
#include "forms/game/form_stack.h"
#include "forms/game/options_form.h"
#include "forms/game/subject_form.h"

namespace brevet {

DeskPanels::DeskPanels(Game& game, Clerk& clerk, FormStack& forms, Asking ask, QObject* parent)
    : QObject(parent), game_(game), clerk_(clerk), forms_(forms), ask_(std::move(ask)) {}

void DeskPanels::showOptions() {
    auto* form = new OptionsForm(game_);
    forms_.showPanel(form);
    form->setFocus(Qt::TabFocusReason);
    connect(form, &OptionsForm::cancelled, this, &DeskPanels::closed);
    connect(form, &OptionsForm::submitted, this, [this, form](const Inputs& options) {
        if (options.empty()) {
            Q_EMIT closed();
            return;
        }
        form->notice()->attempt([&] { ask_([&] { return clerk_.setOptions(options); }); });
    });
}

bool DeskPanels::hasUnappliedOptions() const {
    const auto* options = qobject_cast<OptionsForm*>(forms_.currentWidget());
    return options != nullptr && options->hasChanges();
}

void DeskPanels::showSubject(SubjectRef subject, bool addsUnit) {
    auto* form = new SubjectForm(game_, subject, addsUnit);
    forms_.showPanel(form);
    form->setFocus(Qt::TabFocusReason);
    Q_EMIT subjectShown(subject);
    connect(form, &SubjectForm::cancelled, this, &DeskPanels::closed);
    connect(form, &SubjectForm::outlived, this, [this] { forms_.showPanel(nullptr); });
    connect(form, &SubjectForm::editWanted, this,
            [this, form](SubjectRef other) { form->notice()->attempt([&] { showSubject(other); }); });
    connect(form, &SubjectForm::newUnitWanted, this,
            [this, form](SubjectRef under) { form->notice()->attempt([&] { showSubject(under, true); }); });
    connect(form, &SubjectForm::submitted, this, [this, form](const Action& action) {
        if (action.is<act::Set>() && action.typedInputs().empty()) {
            Q_EMIT closed();
            return;
        }
        form->notice()->attempt([&] { ask_([&] { return clerk_.act(action); }); });
    });
}

void DeskPanels::showCorrection(const Correction& correction) {
    auto* panel = new CorrectionPanel(game_, correction);
    forms_.showPanel(panel);
    panel->focusFirst();
    connect(panel, &CorrectionPanel::applied, this, &DeskPanels::closed);
    connect(panel, &CorrectionPanel::cancelled, this, &DeskPanels::closed);
}

void DeskPanels::showMyBook(int entry) {
    auto* panel = new MyBookPanel;
    forms_.showPanel(panel);
    connect(panel, &MyBookPanel::closed, this, &DeskPanels::closed);
    connect(panel, &MyBookPanel::mended, this, &DeskPanels::closed);
    panel->showFor(game_, entry);
}

} // namespace brevet
