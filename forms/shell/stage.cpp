#include "forms/shell/stage.h"

#include <QEvent>
#include <QLayout>

namespace brevet {

void Stage::setStrip(QWidget* strip) {
    strip_ = strip;
    strip->setParent(this);
}

QSize Stage::minimumSizeHint() const {
    return layout()->minimumSize();
}

bool Stage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeStrip();
    }
    return QStackedWidget::event(event);
}

void Stage::placeStrip() {
    const bool shows = strip_ != nullptr && !strip_->isHidden();
    const int height = shows ? strip_->heightForWidth(width()) : 0;
    if (shows) {
        strip_->setGeometry(0, 0, width(), height);
    }
    setContentsMargins(0, height, 0, 0);
}

} // namespace brevet
