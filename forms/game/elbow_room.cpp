#include "forms/game/elbow_room.h"

#include "forms/game/due_panel.h"
#include "forms/game/form_stack.h"
#include "forms/look/look.h"

#include <QBoxLayout>
#include <QEvent>

#include <algorithm>

namespace brevet {
namespace {

/// Of the middle's height the feed keeps a fifth, within these bounds.
constexpr int leastFeedHeight = 80;
constexpr int usualFeedHeight = 130;
/// These do not follow what the card holds, so that nothing moves under the mouse as it is filled in.
constexpr int leastWorkingCard = 240;
/// The list can give way sooner to one of its own, since the next follows on the card.
constexpr int leastDueCard = 290;
constexpr int leastWaitingCard = 150;

int heightAcross(const QWidget& widget, int width) {
    return (widget.hasHeightForWidth() ? widget.heightForWidth(width) : widget.minimumSizeHint().height()) + gap::usual;
}

} // namespace

ElbowRoom::ElbowRoom(QWidget* opening, DuePanel* due, FormStack* forms, QWidget* feed)
    : QObject(forms), middle_(forms->parentWidget()), holder_(new QWidget(middle_)), opening_(opening), due_(due),
      forms_(forms), feed_(feed) {
    delete middle_->layout()->replaceWidget(opening_, holder_);
    auto* inside = new QVBoxLayout(holder_);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->addWidget(opening_);
    middle_->installEventFilter(this);
    opening_->installEventFilter(this);
    connect(forms_, &FormStack::procedureShown, this, &ElbowRoom::share);
}

bool ElbowRoom::eventFilter(QObject* watched, QEvent* event) {
    const auto type = event->type();
    if (watched == middle_ ? type == QEvent::Resize || type == QEvent::LayoutRequest
                           : type == QEvent::ShowToParent || type == QEvent::HideToParent) {
        share();
    }
    return false;
}

int ElbowRoom::room() const {
    int left = middle_->height() - feed_->minimumHeight();
    for (int index = 0; index < middle_->layout()->indexOf(holder_); ++index) {
        if (const auto* above = middle_->layout()->itemAt(index)->widget(); above != nullptr && !above->isHidden()) {
            left -= heightAcross(*above, middle_->width());
        }
    }
    return left;
}

void ElbowRoom::share() {
    feed_->setMinimumHeight(std::clamp(middle_->height() / 5, leastFeedHeight, usualFeedHeight));
    const int width = middle_->width();
    const int forOpening = opening_->isHidden() ? 0 : heightAcross(*opening_, width);
    const int forDue = due_->hasNews() ? due_->leastHeight() + gap::usual : 0;
    const int spare = middle_->isVisible() ? room() - gap::usual : QWIDGETSIZE_MAX;
    const int forCard = scaled(due_->isOneOnCard() ? leastDueCard : leastWorkingCard);
    const auto isCrowdedBy = [&](int taken) { return forms_->isInUse() && spare - taken < forCard; };
    holder_->setVisible(forOpening > 0 && !isCrowdedBy(forOpening + forDue));
    due_->stepAside(isCrowdedBy(forDue));
    forms_->stepAside(forOpening + forDue > 0 && spare - forOpening - forDue < scaled(leastWaitingCard));
}

} // namespace brevet
