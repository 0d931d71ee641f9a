#pragma once

#include "app/game/game.h"

namespace brevet {

/// Like parseFaces(), but where no die has more than nine sides, "3452" is four faces.
Faces facesFor(const std::vector<Die>& needed, std::string_view text);
/// The dice that an action would throw, found without drawing any.
std::vector<Die> diceOf(const Book& book, const State& state, const Action& action, const Faces& typed = {});

} // namespace brevet
