#include "app/store/file_layout.h"

#include "app/store/game_file.h"
#include "app/text/speech.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>
#include <QtEndian>

namespace brevet {
namespace {

/// "BRVT"
constexpr int applicationId = 0x42525654;

const QStringList tableDefinitions{
    "CREATE TABLE game (seed TEXT NOT NULL, setup BLOB NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE books (revision INTEGER, position INTEGER, layer TEXT, name TEXT, text BLOB, checksum INTEGER, PRIMARY KEY (revision, position))",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT, step INTEGER, target INTEGER, withdraws BLOB, restores BLOB, turn INTEGER, stream INTEGER, changes BLOB, checksum INTEGER)",
    "CREATE TABLE details (number INTEGER PRIMARY KEY, detail BLOB)",
};

/// What is needed of the first 100 bytes, as laid out in https://sqlite.org/fileformat.html.
struct SqliteHeader {
    int application = 0;
    int version = 0;
    qint64 pageSize = 0;
    qint64 pages = 0;
};

FileFault cutShort(const QString& path) {
    return FileFault::damaged(path, phrase("it has been cut short"));
}

SqliteHeader sqliteHeaderOf(const QString& path) {
    constexpr int headerSize = 100;
    const QByteArray magic("SQLite format 3");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileFault(FileFault::Cause::Missing, phrase("{file} cannot be read: {cause}.")
                                                       .with("file", literal(path))
                                                       .with("cause", literal(file.errorString())));
    }
    const auto bytes = file.read(headerSize);
    if (bytes.isEmpty()) {
        throw FileFault::damaged(path, phrase("it is empty"));
    }
    if (!magic.startsWith(bytes.left(magic.size()))) {
        throw FileFault::foreign(path);
    }
    if (bytes.size() < headerSize) {
        throw cutShort(path);
    }
    const auto* data = bytes.constData();
    const qint64 pageSize = qFromBigEndian<quint16>(data + 16);
    return {.application = qFromBigEndian<qint32>(data + 68),
            .version = qFromBigEndian<qint32>(data + 60),
            .pageSize = pageSize <= 1 ? 65536 : pageSize,
            .pages = qFromBigEndian<quint32>(data + 28)};
}

void checkMakerAndFormat(const QString& path, int application, int version) {
    if (application != applicationId) {
        throw FileFault::foreign(path);
    }
    if (version > GameFile::format) {
        throw FileFault(FileFault::Cause::Newer,
                        phrase("{file} was made by a newer Brevet (format {format}). Upgrade to open it.")
                            .with("file", literal(path))
                            .with("format", version));
    }
}

/// A view or trigger in place of a table would run a stranger's SQL.
void checkTables(Database& database) {
    QStringList found;
    database.run("SELECT sql FROM sqlite_master WHERE type = 'trigger' OR (type <> 'index' AND lower(name) IN "
                 "('game', 'books', 'entries', 'details'))",
                 {}, [&](const QSqlQuery& row) { found << row.value(0).toString(); });
    if (!std::ranges::is_permutation(found, tableDefinitions)) {
        throw FileFault::damaged(database.path(), phrase("its tables have been altered"));
    }
}

void layOutTables(const QString& path) {
    Database database(path);
    // Filling the draft syncs it.
    database.run("PRAGMA synchronous = OFF");
    database.inTransaction([&] {
        database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(GameFile::format));
        for (const auto& definition : tableDefinitions) {
            database.run(definition);
        }
    });
}

void refuseTakenName(const QString& path) {
    if (QFileInfo::exists(path)) {
        throw Refusal(phrase("{file} already exists. Choose another name.").with("file", literal(path)));
    }
}

} // namespace

void makeGameFile(const QString& path, const std::function<void(const QString& draftPath)>& fill) {
    refuseTakenName(path);
    QTemporaryFile draft(QFileInfo(path).absoluteDir().filePath(QString(draftPattern).replace('*', "XXXXXX")));
    if (!draft.open()) {
        throw FileFault::unwritable(path, literal(draft.errorString()));
    }
    const auto draftPath = draft.fileName();
    draft.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    draft.close();
    try {
        layOutTables(draftPath);
        fill(draftPath);
    } catch (const FileFault& fault) {
        QFile::remove(draftPath + "-journal");
        if (fault.cause == FileFault::Cause::Unwritable) {
            throw FileFault::unwritable(path, fault.obstacle);
        }
        throw;
    }
    refuseTakenName(path);
    // SQLite would roll the journal of a crashed and deleted namesake into the new file.
    QFile::remove(path + "-journal");
    if (!draft.rename(path)) {
        refuseTakenName(path);
        throw FileFault::unwritable(path, literal(draft.errorString()));
    }
    draft.setAutoRemove(false);
}

std::unique_ptr<Database> openStrangeFile(const QString& path) {
    // SQLite would make a missing file.
    if (!QFileInfo(path).isFile()) {
        throw FileFault(FileFault::Cause::Missing, phrase("There is no game file {file}.").with("file", literal(path)));
    }
    const auto header = sqliteHeaderOf(path);
    checkMakerAndFormat(path, header.application, header.version);
    // Sizes are judged only after SQLite has rolled back any interrupted action.
    std::unique_ptr<Database> database;
    try {
        database = openKnownFile(path);
    } catch (const FileFault& fault) {
        if (fault.cause == FileFault::Cause::Damaged && QFileInfo(path).size() < header.pages * header.pageSize) {
            throw cutShort(path);
        }
        throw;
    }
    if (QFileInfo(path).size() % header.pageSize != 0 &&
        QFileInfo(path).size() < database->single("PRAGMA page_count").toLongLong() * header.pageSize) {
        throw cutShort(path);
    }
    return database;
}

std::unique_ptr<Database> openKnownFile(const QString& path) {
    auto database = std::make_unique<Database>(QFileInfo(path).absoluteFilePath());
    database->run("PRAGMA trusted_schema = OFF");
    checkMakerAndFormat(path, database->single("PRAGMA application_id").toInt(),
                        database->single("PRAGMA user_version").toInt());
    checkTables(*database);
    // The rollback journal, not WAL: people copy and mail a game while it is open.
    database->run("PRAGMA synchronous = FULL");
    return database;
}

void copyRows(Database& source, const QString& draftPath, int lastRecord) {
    // Records never change, so they can be copied in batches. VACUUM INTO would lock the umpire out until it ended.
    constexpr int batch = 200;
    source.run("ATTACH ? AS copy", {draftPath});
    try {
        source.run("PRAGMA copy.journal_mode = MEMORY");
        source.run("PRAGMA copy.synchronous = OFF");
        source.run("INSERT INTO copy.game SELECT * FROM main.game");
        source.run("INSERT INTO copy.books SELECT * FROM main.books");
        for (int first = 1; first <= lastRecord; first += batch) {
            const QVariantList range{first, std::min(first + batch - 1, lastRecord)};
            source.run("INSERT INTO copy.entries SELECT * FROM main.entries WHERE number BETWEEN ? AND ?", range);
            source.run("INSERT INTO copy.details SELECT * FROM main.details WHERE number BETWEEN ? AND ?", range);
        }
        // One write that reads nothing of the game syncs all of the copy.
        source.run("PRAGMA copy.synchronous = FULL");
        source.run(QStringLiteral("PRAGMA copy.user_version = %1").arg(GameFile::format));
    } catch (const FileFault&) {
        source.run("DETACH copy");
        throw;
    }
    source.run("DETACH copy");
}

} // namespace brevet
