#include "forms/paper/credits_form.h"

#include "app/game/game.h"
#include "app/game/game_credits.h"
#include "forms/common/notice.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"
#include "rules/play/status.h"

#include <QFormLayout>
#include <QLineEdit>

namespace brevet {

CreditsForm::CreditsForm(QWidget* parent) : QWidget(parent), notice_(new Notice) {
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(gap::tight);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    rows->addRow(notice_);
}

QLineEdit* CreditsForm::addBox(const QString& label, const QString& name) {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(label);
    auto* words = new WrappingLabel;
    words->setText(label);
    static_cast<QFormLayout*>(layout())->addRow(words, box);
    connect(box, &QLineEdit::editingFinished, this, &CreditsForm::save);
    return box;
}

void CreditsForm::showGame(const Game& game) {
    if (std::exchange(game_, &game) == nullptr) {
        for (const auto draft = game.draft(); const auto side : sidesOf(game.state())) {
            const auto label = phrase("{side} players").with("side", draft.nameOf(side));
            players_[draft.idOf(side)] = addBox(textOf(label), "players-" + qt(draft.idOf(side)));
        }
        umpire_ = addBox(tr("Umpire"), "umpire");
        date_ = addBox(tr("Played on"), "playedOn");
        date_->setPlaceholderText(tr("year-month-day"));
    }
    stored_ = creditsOf(game);
    for (const auto& [side, box] : players_) {
        box->setText(stored_.players.contains(side) ? stored_.players.at(side) : QString());
    }
    umpire_->setText(stored_.umpire);
    date_->setText(stored_.played.toString(Qt::ISODate));
    notice_->clear();
}

Credits CreditsForm::typed() const {
    Credits credits{.played = datePlayedFrom(date_->text()), .umpire = umpire_->text()};
    for (const auto& [side, box] : players_) {
        if (!box->text().isEmpty()) {
            credits.players[side] = box->text();
        }
    }
    return credits;
}

bool CreditsForm::save() {
    return notice_->attempt([this] {
        if (const auto credits = typed(); credits != stored_) {
            giveCredits(*game_, credits);
            stored_ = credits;
            Q_EMIT saved();
        }
    });
}

} // namespace brevet
