#pragma once

#include "app/game/game.h"

namespace brevet {

/// What a sound game file holds.
struct SoundGame {
    std::string scenario;
    int turn = 0;
    int entries = 0;

    [[nodiscard]] Message description() const;
};

/// Reads every page, book and entry, and changes nothing. Throws a refusal that names the first fault.
SoundGame verifyGame(const QString& path);
/// The newest sound backup, if there is one and it would help with this reason for not opening the game.
QString backupToOffer(const Refusal& refusal, const QString& path);
/// The refusal, followed by the newest sound backup and the command that plays on from it, if there is one.
Refusal withBackupOffer(const Refusal& refusal, const QString& path);
/// Opens a game for the command line: a refusal offers a backup.
std::unique_ptr<Game> openGameOrNameBackup(const QString& path);
/// A free name beside the game, for a copy of its backup.
QString recoveredPathFor(const QString& path);

} // namespace brevet
