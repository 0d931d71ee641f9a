#include "app/game/recovery.h"

#include "app/store/backups.h"
#include "app/text/speech.h"
#include "app/work/background.h"
#include "rules/core/spelling.h"

#include <QDir>

namespace brevet {

Message SoundGame::description() const {
    return phrase("{scenario}, turn {turn}, {n} {n|entry|entries}")
        .with("scenario", bookPhrase(scenario))
        .with("turn", turn)
        .with("n", entries);
}

SoundGame verifyGame(const QString& path) {
    GameFile file(path);
    file.checkPages();
    const Game game(path);
    for (int revision = file.lastRevision(); revision > 0; --revision) {
        std::ignore = game.bookAt(revision);
    }
    for (int number = 1; number <= game.history().count(); ++number) {
        std::ignore = game.record(number);
    }
    return {game.book()->title().name, game.state().clock.turn, game.history().count()};
}

QStringList backupsOf(const QString& path) {
    const auto isSound = [](const QString& backup) { return failureOf([&] { verifyGame(backup); }).empty(); };
    auto backups = Backups::filesOf(path);
    backups.erase(backups.begin(), std::ranges::find_if(backups, isSound));
    return backups;
}

QString backupToOffer(const Refusal& refusal, const QString& path) {
    const auto* fault = dynamic_cast<const FileFault*>(&refusal);
    return fault != nullptr && fault->cause == FileFault::Cause::Busy ? QString() : backupsOf(path).value(0);
}

QString recoveredPathFor(const QString& path) {
    const QFileInfo game(path);
    const auto stem = game.absoluteDir().filePath(game.completeBaseName() + "-recovered").toStdString();
    const auto isTaken = [](const std::string& name) { return QFileInfo::exists(qt(name + ".brevet")); };
    return qt(firstFree(stem, isTaken) + ".brevet");
}

Refusal withBackupOffer(const Refusal& refusal, const QString& path) {
    const auto backup = backupToOffer(refusal, path);
    if (backup.isEmpty()) {
        return Refusal(refusal.reason);
    }
    return Refusal(
        linesOf({refusal.reason,
                 phrase("There is a sound backup ({game}). To play on from a copy of it:")
                     .with("game", verifyGame(backup).description()),
                 literal(QStringLiteral(R"(  brevet-cli save-as "%1" "%2")").arg(backup, recoveredPathFor(path)))}));
}

std::unique_ptr<Game> openGameOrNameBackup(const QString& path) {
    try {
        return std::make_unique<Game>(path);
    } catch (const Refusal& refusal) {
        throw withBackupOffer(refusal, path);
    }
}

} // namespace brevet
