#pragma once

#include "app/store/game_file.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace brevet {

/// Copies a game, on a thread of its own, into a folder beside it.
class Backups {
public:
    static constexpr int kept = 5;

    static QString folderOf(const QString& gamePath);
    /// Newest first, sound or not.
    static QStringList filesOf(const QString& gamePath);

    /// `failureChanged` is called on the backups' thread.
    explicit Backups(std::function<void()> failureChanged);

    /// Starts a backup of the records that `file` has seen, and returns at once.
    void take(const GameFile& file, int turn);
    void finish() { thread_.waitForDone(); }
    /// Why the latest backup failed, or nothing.
    [[nodiscard]] Message failure() const;

private:
    void setFailure(Message failure);

    std::function<void()> failureChanged_;
    mutable std::mutex mutex_;
    Message failure_;
    std::atomic<int> waiting_ = 0;
    /// Last, so that its destructor waits for the work while the other members still live.
    QThreadPool thread_;
};

} // namespace brevet
