#pragma once

#include "app/server/declaration_queue.h"
#include "app/server/seat.h"

namespace brevet {

/// What lets the phones carry on after a restart. It is kept beside the game and not in it, since a game is passed
/// around and these secrets must not be.
struct PhonesFile {
    /// With new secrets and nothing waiting, unless the file beside the game is whole and is that game's.
    static PhonesFile of(const Game& game);
    /// What waits in that file and is still wanted.
    static std::vector<Declaration> waitingBeside(const Game& game);
    void saveBeside(const Game& game) const;

    /// Tells the game from another that has had its name.
    QString identity;
    /// 0 until one has been opened.
    int port = 0;
    std::vector<Seat> seats;
    DeclarationQueue queue;
};

} // namespace brevet
