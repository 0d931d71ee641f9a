#include "app/store/database.h"

#include "app/text/speech.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace brevet {
namespace {

// SQLite's primary result codes.
enum class SqliteCode {
    Error = 1,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    Constraint = 19,
    NotADatabase = 26
};

QString newConnectionName() {
    static std::atomic<int> count = 0;
    return QStringLiteral("brevet-%1").arg(++count);
}

} // namespace

FileFault FileFault::damaged(const QString& path, Message detail) {
    return {Cause::Damaged,
            phrase("{file} is damaged: {cause}.").with("file", literal(path)).with("cause", std::move(detail))};
}

FileFault FileFault::unwritable(const QString& path, const Message& detail) {
    FileFault fault(Cause::Unwritable,
                    phrase("{file} cannot be written: {cause}.").with("file", literal(path)).with("cause", detail));
    fault.obstacle = detail;
    return fault;
}

FileFault FileFault::foreign(const QString& path) {
    return {Cause::Foreign, phrase("{file} is not a Brevet game.").with("file", literal(path))};
}

bool Database::isAt(const QString& path) {
    try {
        const QFileInfo file(path);
        return file.isNativePath() && file.isFile() && Database(path, Access::Glance).single("PRAGMA page_count") != 0;
    } catch (const FileFault& fault) {
        return fault.cause == FileFault::Cause::Damaged;
    }
}

Database::Database(const QString& path, Access access) : path_(path), connection_(newConnectionName()) {
    auto database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    const bool glance = access == Access::Glance;
    const QString address = "file:" + QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath());
    database.setDatabaseName(glance ? address + "?immutable=1" : path);
    database.setConnectOptions(glance ? "QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY" : "QSQLITE_BUSY_TIMEOUT=3000");
    // A failure shows at the first statement, where it is reported.
    if (database.open() && glance) {
        // With this, SQLite overlooks that pages are missing.
        QSqlQuery(database).exec("PRAGMA writable_schema = ON");
    }
}

Database::~Database() {
    prepared_.clear();
    QSqlDatabase::database(connection_, false).close();
    QSqlDatabase::removeDatabase(connection_);
}

void Database::fail(const QSqlError& error) const {
    using Cause = FileFault::Cause;
    const auto code = static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF);
    const auto file = literal(path_);
    const auto cause = literal(error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
    switch (code) {
    case SqliteCode::Busy:
    case SqliteCode::Locked:
        throw FileFault(Cause::Busy, phrase("{file} is in use by another program. Try again.").with("file", file));
    case SqliteCode::Constraint:
        throw FileFault(Cause::Overtaken, phrase("{file} is in use by another program. Try again.").with("file", file));
    case SqliteCode::NotADatabase:
        throw FileFault::foreign(path_);
    case SqliteCode::ReadOnly:
        throw FileFault::unwritable(path_, phrase("the file or its folder is read-only"));
    case SqliteCode::Full:
        throw FileFault::unwritable(path_, phrase("the disk is full"));
    case SqliteCode::Error:
    case SqliteCode::Corrupt:
        throw FileFault::damaged(path_, cause);
    }
    throw FileFault::unwritable(path_, cause);
}

void Database::run(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& read) {
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        const auto database = QSqlDatabase::database(connection_, false);
        if (!database.isOpen()) {
            fail(database.lastError());
        }
        QSqlQuery query(database);
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            fail(query.lastError());
        }
        found = prepared_.emplace(sql, std::move(query)).first;
    }
    auto& query = found->second;
    // An unfinished statement would keep other programs from writing.
    const auto release = qScopeGuard([&] { query.finish(); });
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    while (read && query.next()) {
        read(query);
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
}

QVariant Database::single(const QString& sql, const QVariantList& values) {
    QVariant result;
    run(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

void Database::inTransaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    auto undo = qScopeGuard([&] { QSqlDatabase::database(connection_, false).rollback(); });
    work();
    run("COMMIT");
    undo.dismiss();
}

} // namespace brevet
