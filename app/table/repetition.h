#pragma once

#include "app/table/telling.h"

namespace brevet {

/// Makes one sentence of those that set the same field of several subjects to the same value.
std::vector<Message> withLikeEditsJoined(const std::vector<Message>& said);
/// For where the steps on the table are shown as well. A sentence goes only if it is a bare order to place or remove
/// those whom the steps name, since any other wording may hold more than they do.
Telling withoutWhatStepsSay(Telling told);

} // namespace brevet
