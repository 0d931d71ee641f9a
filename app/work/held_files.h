#pragma once

#include <QThread>

namespace brevet {

/// Windows cannot rename a file while a syncing program or a virus scanner looks at it, as they do at each new one.
/// Calls `attempt(isLastTry)` until it returns true, for about two seconds.
template <typename Attempt>
void untilLetGo(Attempt attempt) {
    constexpr unsigned long lastPause = 1024;
    for (unsigned long pause = 8; !attempt(pause > lastPause) && pause <= lastPause; pause *= 2) {
        QThread::msleep(pause);
    }
}

} // namespace brevet
