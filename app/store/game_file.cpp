#include "app/store/game_file.h"

#include "app/store/encode.h"
#include "app/store/entry_rows.h"
#include "app/store/file_layout.h"
#include "app/text/speech.h"

#include <QFileInfo>

namespace brevet {
namespace {

const QStringList layerNames{"rules", "scenario", "overlay"};

void insertBook(Database& database, int revision, const BookTexts& texts) {
    int position = 0;
    for (const auto& file : texts) {
        const QByteArray text(file.text.c_str(), static_cast<qsizetype>(file.text.size()));
        database.run(
            "INSERT INTO books (revision, position, layer, name, text, checksum) VALUES (?, ?, ?, ?, ?, ?)",
            {revision, ++position, layerNames[static_cast<int>(file.layer)], qt(file.name), text, checksumOf(text)});
    }
}

std::uint64_t seedIn(Database& database) {
    return database.single("SELECT seed FROM game").toULongLong();
}

bool holdsAllOf(Database& database, const GameFile::Bookmark& seen) {
    bool same = false;
    database.run("SELECT count(*), sum(checksum) FROM entries WHERE number <= ?", {seen.records},
                 [&](const QSqlQuery& row) {
                     same = row.value(0).toInt() == seen.records && row.value(1).toLongLong() == seen.checksums;
                 });
    return same && seedIn(database) == seen.seed;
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
    makeGameFile(path, [&](const QString& draftPath) {
        Database database(draftPath);
        database.inTransaction([&] {
            const auto encoded = encodeSetup(setup);
            database.run("INSERT INTO game VALUES (?, ?, ?)", {QString::number(seed), encoded, checksumOf(encoded)});
            insertBook(database, 1, book.texts);
            insertRecord(database, first, book);
        });
    });
}

GameFile::GameFile(const QString& path)
    : stamp_(stampOf(path)), database_(openStrangeFile(path)), seen_{seedIn(*database_)} {}

GameFile::GameFile(const QString& path, const Bookmark& seen) : stamp_(stampOf(path)), seen_(seen) {
    if (!QFileInfo(path).isFile()) {
        throw FileFault(FileFault::Cause::Missing,
                        phrase("{file} has been moved or deleted.").with("file", literal(path)));
    }
    try {
        database_ = openKnownFile(path);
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

void GameFile::checkInPlace() {
    // A connection follows its file when that is deleted, and trusts its cache when it is overwritten.
    if (stampOf(path()) != stamp_) {
        *this = GameFile(path(), seen_);
    }
}

void GameFile::copyTo(const QString& path) {
    makeGameFile(path, [&](const QString& draftPath) {
        database_->run("PRAGMA shrink_memory");
        copyRows(*database_, draftPath, seen_.records);
        if (Database copy(draftPath); !holdsAllOf(copy, seen_)) {
            throw replacedInPlay(this->path());
        }
    });
}

void GameFile::checkPages() {
    if (const auto finding = database_->single("PRAGMA integrity_check(1)").toString(); finding != u"ok") {
        throw FileFault::damaged(path(), literal(finding.section('\n', -1)));
    }
}

Setup GameFile::setup(const Book& book) {
    return blamingTheFile(path(), [&] {
        const auto encoded = database_->single("SELECT setup FROM game").toByteArray();
        if (checksumOf(encoded) != database_->single("SELECT checksum FROM game").toLongLong()) {
            throw nonsense();
        }
        return decodeSetup(encoded, book);
    });
}

BookTexts GameFile::texts(int revision) {
    BookTexts texts;
    database_->run("SELECT layer, name, text, checksum FROM books WHERE revision = ? ORDER BY position", {revision},
                   [&](const QSqlQuery& row) {
                       const auto layer = layerNames.indexOf(row.value(0).toString());
                       const auto text = row.value(2).toByteArray();
                       if (layer < 0 || checksumOf(text) != row.value(3).toLongLong()) {
                           throw FileFault::damaged(path(), nonsense().reason);
                       }
                       texts.push_back(
                           {static_cast<Layer>(layer), row.value(1).toString().toStdString(), text.toStdString()});
                   });
    if (texts.empty()) {
        throw FileFault::damaged(path(), nonsense().reason);
    }
    return texts;
}

int GameFile::lastRevision() {
    return database_->single("SELECT max(revision) FROM books").toInt();
}

void GameFile::readAfter(int number, const Book& book, const std::function<void(const Record&)>& take) {
    blamingTheFile(path(), [&] {
        RowDecoder decoder(book, [&](const EntryRow& row) {
            take(row.record);
            if (row.record.number > seen_.records) {
                seen_.records = row.record.number;
                seen_.checksums += row.checksum;
            }
        });
        database_->run("SELECT " + recordColumns + " FROM entries WHERE number > ? ORDER BY number", {number},
                       [&](const QSqlQuery& row) { decoder.add(entryRowOf(row)); });
        decoder.finish();
    });
}

Record GameFile::read(int number, const Book& book) {
    return blamingTheFile(path(), [&] {
        Record record;
        database_->run("SELECT " + recordColumns + ", detail FROM entries JOIN details USING (number) WHERE number = ?",
                       {number}, [&](const QSqlQuery& row) {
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
    database_->inTransaction([&] {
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
