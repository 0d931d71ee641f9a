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

void removeAbandonedDrafts(const QDir& folder) {
    constexpr qint64 secondsInAnHour = 3600;
    for (const auto& draft : folder.entryInfoList({draftPattern}, QDir::Files | QDir::Hidden)) {
        if (draft.lastModified().secsTo(QDateTime::currentDateTime()) > secondsInAnHour) {
            QFile::remove(draft.filePath());
        }
    }
}

void writeBackup(const QString& gamePath, const GameFile::Bookmark& seen, int turn) {
    GameFile game(gamePath, seen);
    const QDir folder(Backups::folderOf(gamePath));
    if (!folder.mkpath(".")) {
        throw FileFault::unwritable(folder.path(), phrase("the folder cannot be made"));
    }
    const auto earlier = Backups::filesOf(gamePath);
    const int serial = earlier.isEmpty() ? 1 : serialOfBackup(earlier.front()) + 1;
    game.copyTo(folder.filePath(QStringLiteral("%1-turn-%2.brevet").arg(serial, 4, 10, QChar('0')).arg(turn)));
    for (const auto& old : Backups::filesOf(gamePath).mid(Backups::kept)) {
        QFile::remove(old);
    }
    removeAbandonedDrafts(folder);
}

} // namespace

QString Backups::folderOf(const QString& gamePath) {
    return QFileInfo(gamePath).absoluteFilePath() + ".backups";
}

QStringList Backups::filesOf(const QString& gamePath) {
    // Whatever else the user keeps in the folder is not ours to offer or delete.
    static const QRegularExpression ownName(R"(^\d{4,9}-turn-\d+\.brevet$)");
    const QDir folder(folderOf(gamePath));
    QStringList paths;
    for (const auto& name : folder.entryList(QDir::Files).filter(ownName)) {
        paths << folder.filePath(name);
    }
    std::ranges::sort(paths, std::greater(), serialOfBackup);
    return paths;
}

Backups::Backups(std::function<void()> failureChanged) : failureChanged_(std::move(failureChanged)) {
    thread_.setMaxThreadCount(1);
}

void Backups::take(const GameFile& file, int turn) {
    ++waiting_;
    thread_.start([this, path = file.path(), seen = file.bookmark(), turn] {
        // A script can outrun the disk. This one would be deleted by those that wait behind it.
        if (--waiting_ >= kept) {
            return;
        }
        try {
            writeBackup(path, seen, turn);
            setFailure({});
        } catch (const Refusal& refusal) {
            setFailure(sentences({phrase("The backup of turn {turn} failed.").with("turn", turn), refusal.reason}));
        }
    });
}

Message Backups::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

void Backups::setFailure(Message failure) {
    std::unique_lock lock(mutex_);
    if (failure_ != failure) {
        failure_ = std::move(failure);
        lock.unlock();
        failureChanged_();
    }
}

} // namespace brevet
