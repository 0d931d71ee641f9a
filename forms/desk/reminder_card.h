#pragma once

#include "forms/look/card.h"
#include "rules/play/draft.h"

class QLabel;

namespace brevet {

/// The scenario's reminders for this phase. Those of set-up are on its checklist.
class ReminderCard : public Card {
    Q_OBJECT

public:
    explicit ReminderCard(QWidget* parent = nullptr);

    void showReminders(const Draft& draft);

private:
    QLabel* reminders_;
};

} // namespace brevet
