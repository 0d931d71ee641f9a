#include "app/store/game_file.h"

#include "app/store/book_rows.h"
#include "app/store/encode.h"
#include "app/store/entry_rows.h"
#include "app/store/file_layout.h"
#include "app/text/speech.h"

#include <QFileInfo>

namespace brevet {
namespace {

const QString recordsWithDetails = "SELECT " + recordColumns + ", detail FROM entries LEFT JOIN details USING (number)";

qint64 gameChecksum(const GameFile::Identity& game) {
    return checksumOf(game.setup, {static_cast<qint64>(game.seed)});
}

GameFile::Identity identityIn(Database& database) {
    GameFile::Identity game;
    qint64 checksum = -1;
    database.run("SELECT seed, setup, checksum FROM game", {}, [&](const QSqlQuery& row) {
        game = {row.value(0).toULongLong(), row.value(1).toByteArray()};
        checksum = row.value(2).toLongLong();
    });
    // The second is that of a game begun in format 1, which a row of zeros would pass.
    if (game.setup.isEmpty() || (checksum != gameChecksum(game) && checksum != checksumOf(game.setup))) {
        throw FileFault::damaged(database.path(), nonsense().reason);
    }
    return game;
}

GameFile::Bookmark bookmarkIn(Database& database, int lastRecord = std::numeric_limits<int>::max()) {
    GameFile::Bookmark bookmark{identityIn(database)};
    database.run("SELECT count(*), sum(checksum) FROM entries WHERE number <= ?", {lastRecord},
                 [&](const QSqlQuery& row) {
                     bookmark.records = row.value(0).toInt();
                     bookmark.checksums = row.value(1).toLongLong();
                 });
    return bookmark;
}

bool holdsAllOf(Database& database, const GameFile::Bookmark& seen) {
    return bookmarkIn(database, seen.records) == seen;
}

FileFault replacedInPlay(const QString& path) {
    return {FileFault::Cause::Replaced,
            phrase("{file} has been replaced by another file.").with("file", literal(path))};
}

template <typename Work>
auto blamingTheFile(const QString& path, Work work) {
    try {
        return work();
    } catch (const FileFault&) {
        throw;
    } catch (const Refusal& refusal) {
        throw FileFault::damaged(path, refusal.reason);
    }
}

} // namespace

void GameFile::create(const QString& path, const Book& book, const Setup& setup, std::uint64_t seed,
                      const Record& first) {
    const Identity game{seed, encodeSetup(setup)};
    makeGameFile(path, [&](Database& draft) {
        draft.run("INSERT INTO game VALUES (?, ?, ?)", {QString::number(seed), game.setup, gameChecksum(game)});
        insertBook(draft, 1, book.texts);
        insertRecord(draft, first, book);
    });
}

std::optional<GameFile::Identity> GameFile::identityOf(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    try {
        Database database(path, Database::Access::Glance);
        checkLayout(database);
        return identityIn(database);
    } catch (const FileFault&) {
        return std::nullopt;
    }
}

GameFile::GameFile(const QString& path)
    : stamp_(stampOf(path)), database_(openGameFile(path)), seen_{identityIn(*database_)} {}

GameFile::GameFile(const QString& path, const Bookmark& seen) : stamp_(stampOf(path)), seen_(seen) {
    if (!QFileInfo(path).isFile()) {
        throw FileFault(FileFault::Cause::Missing,
                        phrase("{file} has been moved or deleted.").with("file", literal(path)));
    }
    try {
        database_ = openGameFile(path);
    } catch (const FileFault& fault) {
        if (fault.cause == FileFault::Cause::Foreign || fault.cause == FileFault::Cause::Newer) {
            throw replacedInPlay(path);
        }
        throw;
    }
    if (!holdsAllOf(*database_, seen)) {
        throw replacedInPlay(path);
    }
}

GameFile::Stamp GameFile::stampOf(const QString& path) {
    const QFileInfo info(path);
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

void GameFile::dateIfUndated() {
    auto given = credits();
    if (given.played.isValid()) {
        return;
    }
    given.played = QDate::currentDate();
    try {
        setCredits(given);
    } catch (const FileFault&) {
        // The next check connects afresh.
        stamp_ = {};
    }
}

void GameFile::checkInPlace() {
    // A connection follows its file when that is deleted, and trusts its cache when it is overwritten.
    if (stampOf(path()) != stamp_) {
        *this = GameFile(path(), seen_);
    }
}

void GameFile::copyBooksTo(Database& target) {
    for (int revision = lastRevision(); revision > 0; --revision) {
        insertBook(target, revision, texts(revision));
    }
}

void GameFile::copy(const QString& path, bool checked) {
    makeGameFile(path, [&](Database& draft) {
        database_->run("PRAGMA shrink_memory");
        copyRows(*database_, draft.path(), seen_.records);
        if (checked) {
            blamingTheFile(this->path(), [&] {
                draft.run(recordsWithDetails, {}, [](const QSqlQuery& row) {
                    entryRowOf(row).check();
                    unpackedDetail(row.value(10).toByteArray());
                });
            });
        }
        if (identityIn(*database_) != seen_.game || !holdsAllOf(draft, seen_)) {
            throw replacedInPlay(this->path());
        }
        copyBooksTo(draft);
        if (const auto given = credits(); given != Credits()) {
            writeCredits(draft, given);
        }
    });
}

bool GameFile::continues(const QString& otherPath) {
    try {
        return holdsAllOf(*database_, bookmarkIn(*openGameFile(otherPath)));
    } catch (const FileFault&) {
        return false;
    }
}

void GameFile::checkPages() {
    if (const auto finding = database_->single("PRAGMA integrity_check(1)").toString(); finding != u"ok") {
        throw FileFault::damaged(path(), literal(finding.section('\n', -1)));
    }
}

Setup GameFile::setup(const Book& book) const {
    return blamingTheFile(path(), [&] { return decodeSetup(seen_.game.setup, book); });
}

BookTexts GameFile::texts(int revision) {
    return blamingTheFile(path(), [&] { return readBook(*database_, revision); });
}

int GameFile::lastRevision() {
    return database_->single("SELECT max(revision) FROM books").toInt();
}

void GameFile::readAfter(int number, const Book& book, const std::function<void(const Record&)>& take) {
    blamingTheFile(path(), [&] {
        int revision = 1;
        RowDecoder decoder(book, [&](const EntryRow& row) {
            revision = std::max(revision, row.record.entry.changes.clockAfter.revision);
            take(row.record);
            if (row.record.number > seen_.records) {
                seen_.records = row.record.number;
                seen_.checksums += row.checksum;
            }
        });
        database_->run("SELECT " + recordColumns + " FROM entries WHERE number > ? ORDER BY number", {number},
                       [&](const QSqlQuery& row) { decoder.add(entryRowOf(row)); });
        decoder.finish();
        // Charts that were taken up and undone are needed again for a redo.
        if (revision > 1) {
            readBook(*database_, revision);
        }
    });
}

Record GameFile::read(int number, const Book& book) {
    return blamingTheFile(path(), [&] {
        Record record;
        database_->run(recordsWithDetails + " WHERE number = ?", {number}, [&](const QSqlQuery& row) {
            auto stored = entryRowOf(row);
            stored.decode(book);
            record = std::move(stored.record);
            decodeDetail(unpackedDetail(row.value(10).toByteArray()), record.entry);
        });
        if (record.number != number) {
            throw Refusal(phrase("entry {number} is missing").with("number", number));
        }
        return record;
    });
}

void GameFile::append(std::span<const Record> records, const Book& book, const Book* revised) {
    auto seen = seen_;
    // After a failure the next check connects afresh, and so finds a file that has become writable.
    stamp_ = {};
    // Another program may have chosen WAL, which keeps actions in a second file. People copy and mail an open game.
    database_->run("PRAGMA journal_mode = DELETE");
    database_->inTransaction([&] {
        if (formatOf(*database_) < format) {
            copyBooksTo(*database_);
            markAsPresentFormat(*database_);
        }
        if (revised != nullptr) {
            insertBook(*database_, records.back().entry.changes.clockAfter.revision, revised->texts);
        }
        for (const auto& record : records) {
            seen.checksums += insertRecord(*database_, record, book);
            seen.records = record.number;
        }
    });
    seen_ = seen;
    stamp_ = stampOf(path());
}

} // namespace brevet
