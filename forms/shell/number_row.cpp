#include "forms/shell/number_row.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace brevet {

int shiftedDigitOf(const QKeyEvent& key) {
    if (key.modifiers() != Qt::ControlModifier || (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9)) {
        return 0;
    }
    // These name the places of the keys, whatever is printed on them.
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 9> places{18, 19, 20, 21, 23, 22, 26, 28, 25};
    const auto place = key.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 9> places{2, 3, 4, 5, 6, 7, 8, 9, 10};
    const auto place = key.nativeScanCode();
#else
    constexpr std::array<quint32, 9> places{10, 11, 12, 13, 14, 15, 16, 17, 18};
    const auto place = key.nativeScanCode();
#endif
    const auto index = std::ranges::find(places, place) - places.begin();
    return index < std::ssize(places) ? static_cast<int>(index) + 1 : 0;
}

} // namespace brevet
