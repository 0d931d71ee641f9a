#include "forms/desk/reminder_card.h"

#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "rules/play/status.h"

#include <QBoxLayout>
#include <QLabel>

namespace brevet {

ReminderCard::ReminderCard(QWidget* parent) : Card(parent), reminders_(plainLabel({})) {
    auto* title = plainLabel(tr("Remember"));
    emphasise(title);
    emphasise(reminders_, textSize::small, false);
    reminders_->setObjectName("reminders");
    reminders_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap::inset, gap::usual, gap::inset, gap::usual);
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(reminders_);
}

void ReminderCard::showReminders(const Draft& draft) {
    const auto reminders = draft.clock.turn > 0 ? remindersOf(draft) : std::vector<Message>();
    reminders_->setText(textOf(linesOf(reminders)));
    setVisible(!reminders.empty());
}

} // namespace brevet
