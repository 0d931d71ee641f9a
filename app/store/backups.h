#pragma once

#include "app/store/game_file.h"
#include "app/work/background.h"

#include <atomic>
#include <mutex>

namespace brevet {

/// Copies a game, on a thread of its own, into a folder beside it. The folder goes by the file's name, so over time
/// several games may share it. A backup is offered only for its own game, and goes only when a newer one has passed
/// its checks and holds all of its records.
class Backups {
public:
    static constexpr int kept = 5;

    static QString folderOf(const QString& gamePath);
    /// Those of the game at this path, sound or not, newest first. Any from under its earlier names come last.
    static QStringList filesOf(const QString& gamePath);

    /// `failureChanged` is called on the backups' thread.
    explicit Backups(std::function<void()> failureChanged) : failureChanged_(std::move(failureChanged)) {}

    /// Starts a backup of the records that `file` has seen, and returns at once.
    void take(const GameFile& file, int turn);
    void finish() { worker_.wait(); }
    /// Why the latest backup failed, or nothing.
    [[nodiscard]] Message failure() const;

private:
    std::function<void()> failureChanged_;
    mutable std::mutex mutex_;
    Message failure_;
    std::atomic<int> waiting_ = 0;
    Worker worker_;
};

} // namespace brevet
