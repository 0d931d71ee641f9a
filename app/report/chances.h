#pragma once

#include <QString>

namespace brevet {

/// "66%", with "<1%" and ">99%" so that only the impossible and the certain read 0% and 100%.
inline QString percentText(double chance) {
    const auto rounded = qRound(chance * 100);
    if (rounded == 0 && chance > 0) {
        return "<1%";
    }
    return rounded == 100 && chance < 1 ? ">99%" : QString::number(rounded) + '%';
}

} // namespace brevet
