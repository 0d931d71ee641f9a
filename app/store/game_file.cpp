#include "app/store/game_file.h"

#include "app/store/encode.h"
#include "app/store/file_layout.h"
#include "app/text/speech.h"

#include <QFileInfo>
#include <QtEndian>

#include <boost/crc.hpp>
#include <zlib.h>

namespace brevet {
namespace {

constexpr quint32 largestDetail = 16U << 20U;
const QStringList recordKinds{"action", "undo", "redo", "correction"};
const QStringList layerNames{"rules", "scenario", "overlay"};
const QString recordColumns = "number, kind, step, target, withdraws, restores, turn, stream, changes, checksum";

/// SQLite checks the shape of its pages but not what is in them.
qint64 checksumOf(const QByteArray& bytes, std::initializer_list<qint64> numbers = {}) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    for (const auto number : numbers) {
        const auto stored = qToLittleEndian(number);
        crc.process_bytes(&stored, sizeof stored);
    }
    return crc.checksum();
}

QByteArray numberList(const std::vector<int>& numbers) {
    QByteArray text("");
    for (const int number : numbers) {
        text += (text.isEmpty() ? "" : ",") + QByteArray::number(number);
    }
    return text;
}

std::vector<int> numbersIn(const QByteArray& text) {
    std::vector<int> numbers;
    if (text.isEmpty()) {
        return numbers;
    }
    for (const auto& part : text.split(',')) {
        numbers.push_back(part.toInt());
    }
    return numbers;
}

qint64 checksumOf(const Record& record, const QByteArray& changes) {
    return checksumOf(changes + numberList(record.withdraws) + ';' + numberList(record.restores),
                      {record.number, static_cast<qint64>(record.kind), record.step, record.target, record.entry.turn,
                       static_cast<qint64>(record.entry.streamPosition)});
}

Record recordFrom(const QSqlQuery& row, const Book& book) {
    const auto kind = recordKinds.indexOf(row.value(1).toString());
    if (kind < 0) {
        throw nonsense();
    }
    Record record{row.value(0).toInt(), static_cast<Record::Kind>(kind),       row.value(2).toInt(),
                  row.value(3).toInt(), numbersIn(row.value(4).toByteArray()), numbersIn(row.value(5).toByteArray())};
    record.entry.turn = row.value(6).toInt();
    record.entry.streamPosition = row.value(7).toULongLong();
    const auto changes = row.value(8).toByteArray();
    if (checksumOf(record, changes) != row.value(9).toLongLong()) {
        throw Refusal(phrase("entry {number} fails its checksum").with("number", record.number));
    }
    record.entry.changes = decodeChanges(changes, book);
    return record;
}

/// Undoes qCompress: the size in four bytes, then a zlib stream. qUncompress would grow past that size without limit.
QByteArray unpackedDetail(const QByteArray& packed) {
    constexpr qsizetype prefix = sizeof(quint32);
    uLongf size = packed.size() < prefix ? 0 : qFromBigEndian<quint32>(packed.constData());
    if (size == 0 || size > largestDetail) {
        throw nonsense();
    }
    QByteArray detail(static_cast<qsizetype>(size), '\0');
    if (uncompress(reinterpret_cast<Bytef*>(detail.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.constData() + prefix),
                   static_cast<uLong>(packed.size() - prefix)) != Z_OK) {
        throw nonsense();
    }
    return detail.left(static_cast<qsizetype>(size));
}

/// Returns the record's checksum.
qint64 insertRecord(Database& database, const Record& record, const Book& book) {
    const auto changes = encodeChanges(record.entry.changes, book);
    const auto detail = encodeDetail(record.entry);
    if (detail.size() > largestDetail) {
        throw Refusal(phrase("The rules need too much work for one action."));
    }
    const auto checksum = checksumOf(record, changes);
    database.run("INSERT INTO entries (" + recordColumns + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {record.number, recordKinds[static_cast<int>(record.kind)], record.step, record.target,
                  numberList(record.withdraws), numberList(record.restores), record.entry.turn,
                  static_cast<qint64>(record.entry.streamPosition), changes, checksum});
    database.run("INSERT INTO details (number, detail) VALUES (?, ?)", {record.number, qCompress(detail)});
    return checksum;
}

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
        database_->run("SELECT " + recordColumns + " FROM entries WHERE number > ? ORDER BY number", {number},
                       [&](const QSqlQuery& row) {
                           const auto record = recordFrom(row, book);
                           take(record);
                           if (record.number > seen_.records) {
                               seen_.records = record.number;
                               seen_.checksums += row.value(9).toLongLong();
                           }
                       });
    });
}

Record GameFile::read(int number, const Book& book) {
    return blamingTheFile(path(), [&] {
        Record record;
        database_->run("SELECT " + recordColumns + ", detail FROM entries JOIN details USING (number) WHERE number = ?",
                       {number}, [&](const QSqlQuery& row) {
                           record = recordFrom(row, book);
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
