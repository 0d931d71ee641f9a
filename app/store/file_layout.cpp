#include "app/store/file_layout.h"

#include "app/store/game_file.h"
#include "app/text/file_names.h"
#include "app/text/speech.h"
#include "app/work/held_files.h"

#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryFile>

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

FileFault cutShort(const QString& path) {
    return FileFault::damaged(path, phrase("it has been cut short"));
}

/// SQLite takes a file that ends within its header for a new database or for none. No game in play is so short.
void refuseStub(const QString& path) {
    constexpr int headerSize = 100;
    const QByteArray magic("SQLite format 3");
    QFile file(path);
    if (file.size() == 0) {
        throw FileFault::damaged(path, phrase("it is empty"));
    }
    if (file.size() < headerSize && file.open(QIODevice::ReadOnly) && magic.startsWith(file.read(magic.size()))) {
        throw cutShort(path);
    }
}

void checkMakerAndFormat(Database& database) {
    if (database.single("PRAGMA application_id").toInt() != applicationId) {
        throw FileFault::foreign(database.path());
    }
    if (const int format = formatOf(database); format > GameFile::format) {
        throw FileFault(FileFault::Cause::Newer,
                        phrase("{file} was made by a newer Brevet (format {format}). Upgrade to open it.")
                            .with("file", literal(database.path()))
                            .with("format", format));
    }
}

void fillDraft(const QString& draftPath, const std::function<void(Database&)>& fill) {
    Database draft(draftPath);
    draft.run("PRAGMA journal_mode = MEMORY");
    draft.run("PRAGMA synchronous = OFF");
    draft.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
    for (const auto& definition : tableDefinitions) {
        draft.run(definition);
    }
    fill(draft);
    // This one write syncs all of the file.
    draft.run("PRAGMA synchronous = FULL");
    markAsPresentFormat(draft);
}

void refuseTakenName(const QString& path) {
    if (QFileInfo::exists(path)) {
        throw Refusal(phrase("{file} already exists. Choose another name.").with("file", literal(path)));
    }
}

} // namespace

void makeGameFile(const QString& path, const std::function<void(Database& draft)>& fill) {
    refuseUnfitFileName(path);
    refuseTakenName(path);
    if (QFileInfo(path).fileName().isEmpty()) {
        throw Refusal(phrase("The game’s file needs a name, such as sunday.brevet."));
    }
    const auto folder = QFileInfo(path).absoluteDir();
    removeAbandonedDrafts(folder);
    QTemporaryFile draft(folder.filePath(".brevet-XXXXXX"));
    if (!draft.open()) {
        throw FileFault::unwritable(path, literal(draft.errorString()));
    }
    QLockFile inUse(draft.fileName() + ".lock");
    inUse.lock();
    draft.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    draft.close();
    try {
        fillDraft(draft.fileName(), fill);
    } catch (const FileFault& fault) {
        if (fault.cause == FileFault::Cause::Unwritable) {
            throw FileFault::unwritable(path, fault.obstacle);
        }
        throw;
    }
    refuseTakenName(path);
    // SQLite would roll the journal of a crashed and deleted namesake into the new file.
    QFile::remove(path + "-journal");
    QFile::remove(path + "-wal");
    untilLetGo([&](bool isLastTry) {
        if (draft.rename(path)) {
            return true;
        }
        refuseTakenName(path);
        if (isLastTry) {
            throw FileFault::unwritable(path, literal(draft.errorString()));
        }
        return false;
    });
    draft.setAutoRemove(false);
}

void removeAbandonedDrafts(const QDir& folder) {
    static const QRegularExpression draftName(R"(^(\.brevet-[A-Za-z]{6})(\.lock)?$)");
    for (const auto& name : folder.entryList({".brevet-*"}, QDir::Files | QDir::Hidden).filter(draftName)) {
        const auto draft = folder.filePath(draftName.match(name).captured(1));
        // A lock whose owner has died is free to take. A file of the user's own may have such a name too.
        QLockFile inUse(draft + ".lock");
        if (inUse.tryLock(0) && (QFileInfo(draft).size() == 0 || Database::isAt(draft))) {
            QFile::remove(draft + "-journal");
            QFile::remove(draft);
        }
    }
}

std::unique_ptr<Database> openGameFile(const QString& path) {
    const QFileInfo file(path);
    // SQLite would make a missing file.
    if (!file.isFile()) {
        throw FileFault(FileFault::Cause::Missing, phrase("There is no game file {file}.").with("file", literal(path)));
    }
    if (!file.isReadable()) {
        throw FileFault(FileFault::Cause::Missing,
                        phrase("You have no permission to read {file}.").with("file", literal(path)));
    }
    refuseStub(path);
    Database glance(path, Database::Access::Glance);
    checkMakerAndFormat(glance);
    auto database = std::make_unique<Database>(file.absoluteFilePath());
    // The first read rolls back any interrupted action. It then finds damage only if whole pages are missing.
    try {
        formatOf(*database);
    } catch (const FileFault& fault) {
        throw fault.cause == FileFault::Cause::Damaged ? cutShort(path) : fault;
    }
    checkLayout(*database);
    const auto pageSize = database->single("PRAGMA page_size").toLongLong();
    if (const auto size = QFileInfo(path).size();
        size % pageSize != 0 && size < database->single("PRAGMA page_count").toLongLong() * pageSize) {
        throw cutShort(path);
    }
    database->run("PRAGMA synchronous = FULL");
    return database;
}

void checkLayout(Database& database) {
    database.run("PRAGMA trusted_schema = OFF");
    checkMakerAndFormat(database);
    // A view or trigger in place of a table would run a stranger's SQL.
    QStringList found;
    database.run("SELECT sql FROM sqlite_master WHERE type = 'trigger' OR (type <> 'index' AND lower(name) IN "
                 "('game', 'books', 'entries', 'details'))",
                 {}, [&](const QSqlQuery& row) { found << row.value(0).toString(); });
    if (!std::ranges::is_permutation(found, tableDefinitions)) {
        throw FileFault::damaged(database.path(), phrase("its tables have been altered"));
    }
}

int formatOf(Database& database) {
    return database.single("PRAGMA user_version").toInt();
}

void markAsPresentFormat(Database& database) {
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(GameFile::format));
}

void copyRows(Database& source, const QString& draftPath, int lastRecord) {
    // Records never change, so they can be copied in batches. VACUUM INTO would lock the umpire out until it ended.
    constexpr int batch = 200;
    source.run("ATTACH ? AS copy", {draftPath});
    try {
        source.run("PRAGMA copy.journal_mode = MEMORY");
        source.run("PRAGMA copy.synchronous = OFF");
        source.run("INSERT INTO copy.game SELECT * FROM main.game");
        for (int first = 1; first <= lastRecord; first += batch) {
            const QVariantList range{first, std::min(first + batch - 1, lastRecord)};
            source.run("INSERT INTO copy.entries SELECT * FROM main.entries WHERE number BETWEEN ? AND ?", range);
            source.run("INSERT INTO copy.details SELECT * FROM main.details WHERE number BETWEEN ? AND ?", range);
        }
    } catch (const FileFault&) {
        source.run("DETACH copy");
        throw;
    }
    source.run("DETACH copy");
}

} // namespace brevet
