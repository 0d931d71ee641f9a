#pragma once

#include "app/server/side_rights.h"

namespace brevet {

/// The form on which a side enters the throw that an accepted declaration waits for, with these calls on it. There is
/// none unless the next throw is that side's and it may be told so.
///
/// Where the enemy's actor is still unseen, the side is asked only for what its log will show anyway: whose throw it
/// is, and with how many dice.
std::optional<FormModel> throwAskedOf(const Game& game, const SideRights& rights, const Declaration& declaration,
                                      const Called& calls);

} // namespace brevet
