#include "app/store/backups.h"

#include "app/store/file_layout.h"
#include "app/text/speech.h"

#include <QDir>
#include <QRegularExpression>

namespace brevet {
namespace {

/// Backups are ordered by a serial number, not by time: a flat battery can reset the clock.
int serialOfBackup(const QString& path) {
    return QFileInfo(path).fileName().section('-', 0, 0).toInt();
}

/// Newest first. Those of one game, or else of any.
QStringList backupsIn(const QDir& folder, const std::optional<GameFile::Identity>& game = {}) {
    // Whatever else the user keeps in the folder is not ours to offer or delete.
    static const QRegularExpression ownName(R"(^\d{4,9}-turn-\d+\.brevet$)");
    QStringList paths;
    for (const auto& name : folder.entryList(QDir::Files).filter(ownName)) {
        if (!game || GameFile::identityOf(folder.filePath(name)) == game) {
            paths << folder.filePath(name);
        }
    }
    std::ranges::sort(paths, std::greater(), serialOfBackup);
    return paths;
}

void writeBackup(const QString& gamePath, const GameFile::Bookmark& seen, int turn) {
    GameFile game(gamePath, seen);
    const QDir folder(Backups::folderOf(gamePath));
    if (!folder.mkpath(".")) {
        throw FileFault::unwritable(folder.path(), phrase("the folder cannot be made"));
    }
    const int serial = serialOfBackup(backupsIn(folder).value(0)) + 1;
    game.backUpTo(folder.filePath(QStringLiteral("%1-turn-%2.brevet").arg(serial, 4, 10, QChar('0')).arg(turn)));
    for (const auto& old : backupsIn(folder, seen.game).mid(Backups::kept)) {
        if (game.continues(old)) {
            QFile::remove(old);
        }
    }
    removeAbandonedDrafts(QFileInfo(gamePath).absoluteDir());
}

} // namespace

QString Backups::folderOf(const QString& gamePath) {
    return QFileInfo(gamePath).absoluteFilePath() + ".backups";
}

QStringList Backups::filesOf(const QString& gamePath) {
    auto game = GameFile::identityOf(gamePath);
    // A file that is too far gone to tell is taken for the game that was last backed up under its name.
    for (const auto& backup : backupsIn(folderOf(gamePath))) {
        game = game ? game : GameFile::identityOf(backup);
    }
    if (!game) {
        return {};
    }
    auto paths = backupsIn(folderOf(gamePath), game);
    const auto home = QFileInfo(gamePath).absoluteDir();
    for (const auto& folder : home.entryInfoList({"*.backups"}, QDir::Dirs, QDir::Time)) {
        // These may be from before a renaming, unless a copy of the game still plays under that name.
        const auto namesake = home.filePath(folder.completeBaseName());
        if (folderOf(namesake) != folderOf(gamePath) && GameFile::identityOf(namesake) != game) {
            paths += backupsIn(folder.filePath(), game);
        }
    }
    return paths;
}

void Backups::take(const GameFile& file, int turn) {
    ++waiting_;
    worker_.queue([this, path = file.path(), seen = file.bookmark(), turn] {
        // A script can outrun the disk. This one would be deleted by those that wait behind it.
        if (--waiting_ >= kept) {
            return;
        }
        auto failure = failureOf([&] { writeBackup(path, seen, turn); });
        if (!failure.empty()) {
            failure = sentences({phrase("The backup of turn {turn} failed.").with("turn", turn), failure});
        }
        // Not left to the event loop, which the command line does not run.
        if (std::unique_lock lock(mutex_); std::exchange(failure_, failure) != failure) {
            lock.unlock();
            failureChanged_();
        }
    });
}

Message Backups::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

} // namespace brevet
