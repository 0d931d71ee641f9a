#include "app/store/game_file.h"

#include "app/store/encode.h"
#include "app/text/speech.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>
#include <QtEndian>

#include <boost/crc.hpp>

namespace brevet {
namespace {

/// "BRVT"
constexpr int applicationId = 0x42525654;
constexpr quint32 largestDetail = 64U << 20U;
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

void insertRecord(Database& database, const Record& record, const Book& book) {
    const auto changes = encodeChanges(record.entry.changes, book);
    database.run("INSERT INTO entries (" + recordColumns + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {record.number, recordKinds[static_cast<int>(record.kind)], record.step, record.target,
                  numberList(record.withdraws), numberList(record.restores), record.entry.turn,
                  static_cast<qint64>(record.entry.streamPosition), changes, checksumOf(record, changes)});
    database.run("INSERT INTO details (number, detail) VALUES (?, ?)",
                 {record.number, qCompress(encodeDetail(record.entry))});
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

/// SQLite would make a missing file, so the file is looked for first.
QString existing(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw FileFault(FileFault::Cause::Missing, phrase("There is no game file {file}.").with("file", literal(path)));
    }
    return info.absoluteFilePath();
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
    const auto taken = [&] {
        return Refusal(phrase("{file} already exists. Choose another name.").with("file", literal(path)));
    };
    const auto unwritable = [&](const QFile& file) {
        return FileFault(FileFault::Cause::Unwritable, phrase("{file} cannot be written: {cause}.")
                                                           .with("file", literal(path))
                                                           .with("cause", literal(file.errorString())));
    };
    if (QFileInfo::exists(path)) {
        throw taken();
    }
    QTemporaryFile draft(QFileInfo(path).absoluteDir().filePath(".brevet-XXXXXX"));
    if (!draft.open()) {
        throw unwritable(draft);
    }
    const auto draftPath = draft.fileName();
    draft.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    draft.close();
    {
        Database database(draftPath);
        database.inTransaction([&] {
            database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
            database.run(QStringLiteral("PRAGMA user_version = %1").arg(format));
            database.run("CREATE TABLE game (seed TEXT NOT NULL, setup BLOB NOT NULL, checksum INTEGER NOT NULL)");
            database.run(
                "CREATE TABLE books (revision INTEGER, position INTEGER, layer TEXT, name TEXT, text BLOB, checksum INTEGER, PRIMARY KEY (revision, position))");
            database.run(
                "CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT, step INTEGER, target INTEGER, withdraws BLOB, restores BLOB, turn INTEGER, stream INTEGER, changes BLOB, checksum INTEGER)");
            database.run("CREATE TABLE details (number INTEGER PRIMARY KEY, detail BLOB)");
            const auto encoded = encodeSetup(setup);
            database.run("INSERT INTO game VALUES (?, ?, ?)", {QString::number(seed), encoded, checksumOf(encoded)});
            insertBook(database, 1, book.texts);
            insertRecord(database, first, book);
        });
    }
    if (!draft.rename(path)) {
        if (QFileInfo::exists(path)) {
            throw taken();
        }
        throw unwritable(draft);
    }
    draft.setAutoRemove(false);
}

GameFile::GameFile(const QString& path) : database_(existing(path)) {
    if (database_.single("PRAGMA application_id").toInt() != applicationId) {
        throw FileFault(FileFault::Cause::Foreign, phrase("{file} is not a Brevet game.").with("file", literal(path)));
    }
    if (const int version = database_.single("PRAGMA user_version").toInt(); version > format) {
        throw FileFault(FileFault::Cause::Newer,
                        phrase("{file} was made by a newer Brevet (format {format}). Upgrade to open it.")
                            .with("file", literal(path))
                            .with("format", version));
    }
    // The rollback journal, not WAL: people copy and mail a game while it is open.
    database_.run("PRAGMA synchronous = FULL");
    database_.run("PRAGMA trusted_schema = OFF");
}

std::uint64_t GameFile::seed() {
    return database_.single("SELECT seed FROM game").toULongLong();
}

Setup GameFile::setup(const Book& book) {
    return blamingTheFile(path(), [&] {
        const auto encoded = database_.single("SELECT setup FROM game").toByteArray();
        if (checksumOf(encoded) != database_.single("SELECT checksum FROM game").toLongLong()) {
            throw nonsense();
        }
        return decodeSetup(encoded, book);
    });
}

BookTexts GameFile::texts(int revision) {
    BookTexts texts;
    database_.run("SELECT layer, name, text, checksum FROM books WHERE revision = ? ORDER BY position", {revision},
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
    return database_.single("SELECT max(revision) FROM books").toInt();
}

void GameFile::readAfter(int number, const Book& book, const std::function<void(const Record&)>& take) {
    blamingTheFile(path(), [&] {
        database_.run("SELECT " + recordColumns + " FROM entries WHERE number > ? ORDER BY number", {number},
                      [&](const QSqlQuery& row) { take(recordFrom(row, book)); });
    });
}

Record GameFile::read(int number, const Book& book) {
    return blamingTheFile(path(), [&] {
        Record record;
        database_.run("SELECT " + recordColumns + ", detail FROM entries JOIN details USING (number) WHERE number = ?",
                      {number}, [&](const QSqlQuery& row) {
                          record = recordFrom(row, book);
                          const auto packed = row.value(10).toByteArray();
                          // qUncompress allocates whatever size the first four bytes claim.
                          if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > largestDetail) {
                              throw nonsense();
                          }
                          decodeDetail(qUncompress(packed), record.entry);
                      });
        if (record.number != number) {
            throw Refusal(phrase("entry {number} is missing").with("number", number));
        }
        return record;
    });
}

void GameFile::append(std::span<const Record> records, const Book& book, const Book* revised) {
    database_.inTransaction([&] {
        if (revised != nullptr) {
            insertBook(database_, records.back().entry.changes.clockAfter.revision, revised->texts);
        }
        for (const auto& record : records) {
            insertRecord(database_, record, book);
        }
    });
}

} // namespace brevet
