#include "forms/game/subject_form.h"

#include "forms/common/enter_key.h"
#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "rules/play/subjects.h"
#include "ui_subject_form.h"

namespace brevet {

SubjectForm::SubjectForm(const Game& game, SubjectRef subject, bool addsUnit, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::SubjectForm>()), addsUnit_(addsUnit) {
    ui_->setupUi(this);
    emphasise(ui_->title, 1.3);
    auto draft = game.draft();
    const auto kind = draft.kindOf(subject);
    ui_->title->setText(
        textOf(addsUnit ? phrase("A new unit for {name}").with("name", draft.nameOf(subject)) : draft.nameOf(subject)));
    ui_->split->setVisible(kind == Kind::Unit);
    ui_->add->setVisible(!addsUnit && (kind == Kind::Side || kind == Kind::Command));
    const auto id = draft.idOf(subject);
    auto shown = subject;
    if (addsUnit) {
        fields_[kind == Kind::Side ? "side" : "parent"] = draft.idOf(subject);
        shown = draft.create("", Kind::Unit, {});
    }
    // A unit's strength and state come first: they are what is edited at the table.
    for (const bool builtin : addsUnit ? std::array{true, false} : std::array{false, true}) {
        for (const auto& field : draft.book().fields) {
            const bool wanted = addsUnit ? includes(field.kinds, Kind::Unit) &&
                                               (field.slot == slot::name || field.slot >= slot::presence)
                                         : field.appliesTo(shown, draft);
            if (wanted && field.lasting && !field.internal && (field.slot < slot::builtinCount) == builtin) {
                addField(draft, shown, field);
            }
        }
    }
    QWidget* previous = ui_->fields->itemAt(ui_->fields->rowCount() - 1, QFormLayout::FieldRole)->widget();
    for (auto* next : std::array<QWidget*, 4>{ui_->note, ui_->split, ui_->add, ui_->apply}) {
        setTabOrder(std::exchange(previous, next), next);
    }
    connect(ui_->apply, &QPushButton::clicked, this,
            [this, id] { submit(addsUnit_ ? Action::Deed(act::Add{Kind::Unit, fields_}) : act::Set{id, fields_}); });
    connect(ui_->split, &QPushButton::clicked, this, [this, id] { submit(act::Split{id, fields_}); });
    connect(ui_->add, &QPushButton::clicked, this, [this, subject] { Q_EMIT newUnitWanted(subject); });
}

SubjectForm::~SubjectForm() = default;

Notice* SubjectForm::notice() const {
    return ui_->notice;
}

void SubjectForm::addField(const Draft& draft, SubjectRef subject, const Field& field) {
    const auto label = bookText(field.label);
    auto* editor = new ValueEditor(field.type, field.id, label, this);
    const auto original = typedText(draft, draft.stored(subject, field.slot), field.type);
    if (addsUnit_) {
        editor->showDefault(original, qt(original));
    } else {
        editor->setText(original);
    }
    editor->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    ui_->fields->addRow(plainLabel(editor->isTick() ? QString() : label), editor->widget());
    if (focusProxy() == nullptr) {
        setFocusProxy(editor->widget());
    }
    connect(editor, &ValueEditor::edited, this, [this, editor, original, id = field.id] {
        fields_[id] = editor->text();
        if (addsUnit_ ? editor->text().empty() : editor->text() == original) {
            fields_.erase(id);
        }
    });
}

void SubjectForm::submit(Action::Deed deed) {
    Q_EMIT submitted({std::move(deed), ui_->note->text().trimmed().toStdString()});
}

void SubjectForm::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->apply);
}

} // namespace brevet
