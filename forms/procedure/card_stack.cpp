#include "forms/procedure/card_stack.h"

#include "forms/look/card.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"
#include "forms/procedure/fitted_scroll.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace brevet {

CardStack::CardStack(QWidget* parent) : QStackedWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(this, &QStackedWidget::currentChanged, this, [this] {
        const bool isOwnCard = qobject_cast<Card*>(currentWidget()) != nullptr;
        setContentsMargins(isOwnCard ? QMargins() : QMargins(gap::inset, gap::usual, gap::inset, gap::usual));
        updateGeometry();
    });
}

QSize CardStack::sizeHint() const {
    const auto* page = currentWidget();
    if (page == nullptr) {
        return {0, 0};
    }
    const int needed =
        page->hasHeightForWidth() ? page->heightForWidth(contentsRect().width()) : page->sizeHint().height();
    // Other pages do not know their height, and their lists can use what there is.
    const bool wantsMore = page->findChild<FittedScroll*>({}, Qt::FindDirectChildrenOnly) == nullptr;
    const int wanted = wantsMore ? std::max(needed, scaled(440)) : needed;
    return QSize(0, wanted).grownBy(contentsMargins());
}

QSize CardStack::minimumSizeHint() const {
    constexpr int least = 110;
    return {0, std::min(least, sizeHint().height())};
}

bool CardStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        updateGeometry();
    }
    return QStackedWidget::event(event);
}

void CardStack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, colours().hairline, gap::corner + 2);
}

} // namespace brevet
