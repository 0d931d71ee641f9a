#include "forms/game/options_form.h"

#include "forms/common/enter_key.h"
#include "forms/common/option_row.h"
#include "forms/common/value_editor.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "rules/play/subjects.h"
#include "ui_options_form.h"

namespace brevet {

OptionsForm::OptionsForm(const Game& game, QWidget* parent) : Card(parent), ui_(std::make_unique<Ui::OptionsForm>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::heading);
    dress(ui_->cancel, ButtonLook::Quiet);
    dress(ui_->apply, ButtonLook::Primary);
    ui_->scroll->viewport()->setAutoFillBackground(false);
    ui_->scrollContents->setAutoFillBackground(false);
    const auto draft = game.draft();
    QWidget* previous = nullptr;
    for (const auto& option : draft.book().options) {
        auto* editor = addOptionRow(*ui_->options, option, this);
        const auto original = typedText(draft, draft.option(option.id), option.type);
        editor->setText(original);
        connect(editor, &ValueEditor::edited, this, [this, editor, original, id = option.id] {
            changed_[id] = editor->text();
            if (editor->text() == original) {
                changed_.erase(id);
            }
        });
        if (previous == nullptr) {
            setFocusProxy(editor->widget());
        } else {
            setTabOrder(previous, editor->widget());
        }
        previous = editor->widget();
    }
    setTabOrder(previous, ui_->apply);
    setTabOrder(ui_->apply, ui_->cancel);
    connect(ui_->cancel, &QPushButton::clicked, this, &OptionsForm::cancelled);
    connect(ui_->apply, &QPushButton::clicked, this, [this] { Q_EMIT submitted(changed_); });
}

OptionsForm::~OptionsForm() = default;

Notice* OptionsForm::notice() const {
    return ui_->notice;
}

void OptionsForm::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->apply);
}

} // namespace brevet
