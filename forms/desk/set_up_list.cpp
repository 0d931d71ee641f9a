#include "forms/desk/set_up_list.h"

#include "app/game/set_up_options.h"
#include "app/table/observation.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"
#include "ui_set_up_list.h"

#include <QCheckBox>

namespace brevet {
namespace {

Message optionsChosen(const Draft& draft) {
    std::vector<Message> chosen;
    for (const auto& option : draft.book().options) {
        const auto value = draft.option(option.id);
        chosen.push_back(labelled(bookPhrase(option.label), describe(value, option.type, draft)));
    }
    return listOf(std::move(chosen));
}

} // namespace

SetUpList::SetUpList(QWidget* parent) : Card(parent), ui_(std::make_unique<Ui::SetUpList>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::heading);
    quieten(ui_->progress);
    ui_->scroll->setBackgroundRole(QPalette::Base);
    ui_->scroll->setMinimumHeight(scaled(40));
}

SetUpList::~SetUpList() = default;

void SetUpList::addItem(const QString& text, const QString& detail, const std::vector<Offer>& offers,
                        std::optional<bool> isDone) {
    auto* item = new QWidget;
    auto* tick = new QCheckBox;
    tick->setAccessibleName(text);
    tick->setFocusPolicy(Qt::NoFocus);
    tick->setChecked(isDone.value_or(ticked_.contains(text)));
    tick->setEnabled(!isDone);
    auto* words = new FlowLayout;
    words->setGaps(gap::usual, 0);
    const auto addWords = [&](const QString& said) {
        auto* label = new WrappingLabel;
        label->setText(said);
        words->addWidget(label);
        return label;
    };
    addWords(text);
    for (const auto& offer : offers) {
        auto* button = new QPushButton(withoutMnemonics(offer.text));
        dress(button, ButtonLook::Quiet);
        button->setObjectName(offer.name);
        button->setFocusPolicy(Qt::NoFocus);
        words->addWidget(button);
        connect(button, &QPushButton::clicked, this, offer.take);
    }
    if (!detail.isEmpty()) {
        auto* label = addWords(detail);
        emphasise(label, textSize::small, false);
        quieten(label);
    }
    auto* row = new QHBoxLayout(item);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(tick, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    tick->setMinimumHeight(words->itemAt(offers.empty() ? 0 : 1)->sizeHint().height());
    ui_->items->addWidget(item);
    connect(tick, &QCheckBox::toggled, this, [this, text](bool isTicked) {
        ticked_.remove(text);
        if (isTicked) {
            ticked_ << text;
        }
        showProgress();
    });
}

void SetUpList::showProgress() {
    std::int64_t all = 0;
    std::int64_t done = 0;
    for (int index = 0; index < ui_->items->count(); ++index, ++all) {
        done += ui_->items->itemAt(index)->widget()->findChild<QCheckBox*>()->isChecked() ? 1 : 0;
    }
    ui_->progress->setText(textOf(phrase("{done} of {all} done").with("done", done).with("all", all)));
}

void SetUpList::follow(const Game& game, const GameChange& change) {
    const auto draft = game.draft();
    setVisible(draft.clock.turn == 0 && !draft.clock.ended);
    if (isHidden() || !change.touchesState()) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> old{ui_->items->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    const auto print = [this](const char* printout) { return [this, printout] { Q_EMIT printWanted(printout); }; };
    addItem(tr("Hand out the paper."), {},
            {{tr("Briefings…"), "printBriefing", print("briefing")},
             {tr("Playsheet…"), "printPlaysheet", print("playsheet")},
             {tr("Unit labels…"), "printLabels", print("labels")}});
    if (canChangeOptions(game)) {
        addItem(tr("Agree the options."), textOf(optionsChosen(draft)),
                {{tr("Change…"), "setUpOptions", [this] { Q_EMIT optionsWanted(); }}});
    }
    if (draft.due().empty()) {
        addItem(tr("No roll or answer is owed."), {}, {}, true);
    } else {
        addItem(tr("Make the rolls and give the answers that are due."), {}, {}, false);
    }
    for (const auto& reminder : remindersOf(draft)) {
        addItem(textOf(reminder), {});
    }
    showProgress();
}

} // namespace brevet
