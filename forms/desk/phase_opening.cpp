#include "forms/desk/phase_opening.h"

#include "app/table/agenda.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "rules/core/spelling.h"

#include <QBoxLayout>
#include <QLabel>

namespace brevet {
namespace {

/// Whether the last action was a declaration of something that was neither due nor needed.
bool hasPlayBegun(const Game& game) {
    const int last = game.history().lastAction();
    if (last == 0) {
        return false;
    }
    const auto entry = game.record(last).entry;
    const auto* deed = entry.action.as<act::Do>();
    const auto* procedure = deed != nullptr ? findById(game.book()->procedures, deed->procedure) : nullptr;
    return procedure != nullptr && !procedure->neededBy && entry.changes.dueRemoved.empty();
}

} // namespace

PhaseOpening::PhaseOpening(QWidget* parent) : Card(parent), news_(plainLabel({})), needs_(new QWidget) {
    auto* close = new QPushButton(tr("Noted"));
    dress(close, ButtonLook::Quiet);
    close->setFocusPolicy(Qt::NoFocus);
    news_->setObjectName("news");
    news_->setWordWrap(true);
    emphasise(news_, textSize::heading);
    new FlowLayout(needs_);
    auto* column = new QVBoxLayout;
    column->addWidget(news_);
    column->addWidget(needs_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap::inset, gap::usual, gap::usual, gap::usual);
    row->addLayout(column, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    connect(close, &QPushButton::clicked, this, [this] {
        isOpen_ = false;
        hide();
    });
    hide();
}

void PhaseOpening::follow(const Game& game, const GameChange& change) {
    isOpen_ = change.clock || (isOpen_ && (change.book || !isHidden()));
    if (!isOpen_) {
        return hide();
    }
    const auto draft = game.draft();
    isFresh_ = change.clock || (isFresh_ && !hasPlayBegun(game));
    const auto news = isFresh_ ? newsOf(draft) : std::vector<Message>();
    const auto needs = needsOf(draft);
    news_->setText(textOf(sentences(news)));
    news_->setVisible(!news.empty());
    for (auto* old : needs_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    for (const auto& [label, claimants] : needs) {
        constexpr std::size_t mostButtons = 8;
        needs_->layout()->addWidget(plainLabel(textOf(phrase("{what} needed:").with("what", label))));
        for (const auto& [name, action] : std::span(claimants).first(std::min(mostButtons, claimants.size()))) {
            auto* button = new QPushButton(withoutMnemonics(textOf(name)));
            dress(button, ButtonLook::Chip);
            button->setObjectName("need");
            button->setFocusPolicy(Qt::NoFocus);
            needs_->layout()->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, wanted = action] { Q_EMIT formWanted(wanted); });
        }
        if (claimants.size() > mostButtons) {
            const auto more = static_cast<std::int64_t>(claimants.size() - mostButtons);
            needs_->layout()->addWidget(plainLabel(textOf(phrase("and {count} more").with("count", more))));
        }
    }
    needs_->setVisible(!needs.empty());
    setVisible(!news.empty() || !needs.empty());
}

} // namespace brevet
