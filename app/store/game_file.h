#pragma once

#include "app/store/credits.h"
#include "app/store/database.h"
#include "app/store/record.h"

#include <QDateTime>

namespace brevet {

/// A game on disk: one SQLite file with the texts of its book and its records. A file of an earlier format is read
/// as it is, and takes the present one in the transaction that first adds to it.
class GameFile {
public:
    static constexpr int format = 2;

    /// The `game` row. It never changes, and so tells a game and its copies from other games, whatever their names.
    struct Identity {
        std::uint64_t seed = 0;
        QByteArray setup;
        bool operator==(const Identity&) const = default;
    };

    /// The records that this program has seen, in brief: enough to tell its game from any other file.
    struct Bookmark {
        Identity game;
        int records = 0;
        qint64 checksums = 0;
        bool operator==(const Bookmark&) const = default;
    };

    /// Also of a damaged file, as long as that row is whole.
    static std::optional<Identity> identityOf(const QString& path);
    /// Never overwrites. Either the whole file appears, with its first record, or none.
    static void create(const QString& path, const Book& book, const Setup& setup, std::uint64_t seed,
                       const Record& first);
    /// Refuses a missing, truncated, foreign or newer file, and leaves it untouched.
    explicit GameFile(const QString& path);
    /// Another connection to a game in play. Refuses a file that lacks what was seen.
    GameFile(const QString& path, const Bookmark& seen);

    [[nodiscard]] const QString& path() const { return database_->path(); }
    [[nodiscard]] std::uint64_t seed() const { return seen_.game.seed; }
    [[nodiscard]] const Bookmark& bookmark() const { return seen_; }
    [[nodiscard]] Setup setup(const Book& book) const;
    [[nodiscard]] BookTexts texts(int revision);
    [[nodiscard]] int lastRevision();

    /// Hands over each record after this number, with its changes but without its working.
    void readAfter(int number, const Book& book, const std::function<void(const Record&)>& take);
    [[nodiscard]] Record read(int number, const Book& book);
    /// One synced transaction. A `revised` book is stored as the revision that the last record moves to.
    void append(std::span<const Record> records, const Book& book, const Book* revised = nullptr);

    [[nodiscard]] Credits credits() { return readCredits(*database_); }
    void setCredits(const Credits& credits) { writeCredits(*database_, credits); }
    /// Gives a game that has no date today's. It is not worth a refusal if that fails.
    void dateIfUndated();

    /// Refuses if the path no longer leads to this game. If the file was swapped for a true copy, it moves to that.
    void checkInPlace();
    /// Writes the records seen to a new file, even if this one has been removed. Never overwrites.
    void copyTo(const QString& path) { copy(path, false); }
    /// Like copyTo(), but no file appears unless every record in it passes its checksums.
    void backUpTo(const QString& path) { copy(path, true); }
    /// Whether the other file is this game at an earlier point, and so holds no record that this one lacks.
    [[nodiscard]] bool continues(const QString& otherPath);
    /// Has SQLite check every page.
    void checkPages();

private:
    /// Changes whenever a file is written or swapped.
    struct Stamp {
        qint64 size = -1;
        QDateTime written;
        QDateTime touched;
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stampOf(const QString& path);
    void copy(const QString& path, bool checked);
    void copyBooksTo(Database& target);

    Stamp stamp_;
    std::unique_ptr<Database> database_;
    Bookmark seen_;
};

} // namespace brevet
