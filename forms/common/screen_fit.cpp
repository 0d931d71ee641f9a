#include "forms/common/screen_fit.h"

#include "forms/look/look.h"

#include <QScreen>
#include <QWidget>

namespace brevet {

QSize roomForContents(QSize screen) {
    // The frame is not known until the window is shown, so this allows for the title bars of the usual desktops.
    constexpr QSize frame(8, 40);
    return screen - frame;
}

void sizeToScreen(QWidget& window, QSize wanted) {
    const auto* screen = (window.parentWidget() != nullptr ? window.parentWidget() : &window)->screen();
    window.resize(
        QSize(scaled(wanted.width()), scaled(wanted.height())).boundedTo(roomForContents(screen->availableSize())));
}

} // namespace brevet
