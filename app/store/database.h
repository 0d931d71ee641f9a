#pragma once

#include "rules/core/message.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <map>

namespace brevet {

/// A failure of the file or the disk, as opposed to a refusal by the rules.
class FileFault : public Refusal {
public:
    enum class Cause { Missing, Foreign, Newer, Damaged, Busy, Overtaken, Unwritable, Replaced };

    FileFault(Cause what, Message why) : Refusal(std::move(why)), cause(what) {}
    static FileFault damaged(const QString& path, Message detail);
    static FileFault unwritable(const QString& path, const Message& detail);
    static FileFault foreign(const QString& path);

    Cause cause;
    /// Why a file is unwritable, without its name.
    Message obstacle;
};

/// One SQLite connection, for the thread that made it. Every failure is thrown as a FileFault.
///
/// On Unix, closing any handle on a file drops the locks that every thread of the program holds on it. SQLite guards
/// against that among its own handles, so a file that may be a game in play must never be opened in another way.
class Database {
public:
    /// A glance takes no lock, changes nothing, and reads what is left of a file that has been cut short. It suits only
    /// what no action rewrites.
    enum class Access { Full, Glance };

    /// Whether this file is a database, sound or not.
    static bool isAt(const QString& path);

    explicit Database(const QString& path, Access access = Access::Full);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const QString& path() const { return path_; }
    /// Runs a statement and hands each row to `read`. The statement stays prepared.
    void run(const QString& sql, const QVariantList& values = {},
             const std::function<void(const QSqlQuery&)>& read = {});
    /// The first column of the last row.
    QVariant single(const QString& sql, const QVariantList& values = {});
    /// All of `work` or none of it.
    void inTransaction(const std::function<void()>& work);

private:
    [[noreturn]] void fail(const QSqlError& error) const;

    QString path_;
    QString connection_;
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace brevet
