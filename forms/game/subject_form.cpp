#include "forms/game/subject_form.h"

#include "app/table/subject_sheet.h"
#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "ui_subject_form.h"

namespace brevet {

SubjectForm::SubjectForm(const Game& game, SubjectRef subject, bool addsUnit, QWidget* parent)
    : Card(parent), ui_(std::make_unique<Ui::SubjectForm>()), game_(game), subject_(subject),
      id_(game.state()[subject].id), addsUnit_(addsUnit) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::heading);
    emphasise(ui_->unitsTitle, textSize::small);
    dress(ui_->cancel, ButtonLook::Quiet);
    dress(ui_->apply, ButtonLook::Primary);
    ui_->scroll->viewport()->setAutoFillBackground(false);
    ui_->scrollContents->setAutoFillBackground(false);
    const auto kind = game.state()[subject].kind;
    ui_->split->setVisible(kind == Kind::Unit);
    ui_->add->setVisible(!addsUnit && (kind == Kind::Side || kind == Kind::Command));
    showSheet();
    connect(&game, &Game::changed, this, &SubjectForm::follow);
    connect(ui_->apply, &QPushButton::clicked, this,
            [this] { submit(addsUnit_ ? Action::Deed(act::Add{Kind::Unit, entered()}) : act::Set{id_, entered()}); });
    connect(ui_->split, &QPushButton::clicked, this, [this] { submit(act::Split{id_, entered()}); });
    connect(ui_->add, &QPushButton::clicked, this, [this] { Q_EMIT newUnitWanted(subject_); });
    connect(ui_->leader, &QPushButton::clicked, this, [this] { Q_EMIT editWanted(leader_.value_or(subject_)); });
    connect(ui_->cancel, &QPushButton::clicked, this, &SubjectForm::cancelled);
}

SubjectForm::~SubjectForm() = default;

Notice* SubjectForm::notice() const {
    return ui_->notice;
}

void SubjectForm::follow() {
    const auto& subjects = game_.state().subjects;
    if (indexOf(subject_) >= subjects.size() || subjects[indexOf(subject_)].id != id_) {
        Q_EMIT outlived();
    } else {
        ui_->notice->attempt([this] { showSheet(); });
    }
}

void SubjectForm::showSheet() {
    const auto sheet = addsUnit_ ? sheetOfNewUnit(game_.draft(), subject_) : sheetOf(game_.draft(), subject_);
    ui_->title->setText(textOf(sheet.title));
    leader_ = sheet.leader;
    ui_->leader->setVisible(leader_.has_value());
    ui_->unitsTitle->setVisible(!sheet.ofItsUnits.empty());
    ui_->ofItsUnits->setVisible(!sheet.ofItsUnits.empty());
    const bool hasNewControls = ui_->ofItsUnits->showRows(sheet.ofItsUnits);
    if (ui_->own->showRows(sheet.own, addsUnit_) || hasNewControls) {
        orderTabs();
    }
}

void SubjectForm::orderTabs() {
    const auto order = ui_->own->controls() + ui_->ofItsUnits->controls() +
                       QList<QWidget*>{ui_->note, ui_->split, ui_->add, ui_->apply, ui_->leader, ui_->cancel};
    setFocusProxy(order.front());
    for (qsizetype index = 1; index < order.size(); ++index) {
        setTabOrder(order[index - 1], order[index]);
    }
}

Inputs SubjectForm::entered() const {
    auto inputs = ui_->own->entered();
    for (const auto& [name, text] : ui_->ofItsUnits->entered()) {
        inputs.emplace(name, text);
    }
    if (addsUnit_) {
        inputs[game_.state()[subject_].kind == Kind::Side ? "side" : "parent"] = id_;
    }
    return inputs;
}

void SubjectForm::submit(Action::Deed deed) {
    Q_EMIT submitted({std::move(deed), ui_->note->text().trimmed().toStdString()});
}

void SubjectForm::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->apply);
}

} // namespace brevet
