#pragma once

#include "app/store/database.h"
#include "app/store/encode.h"
#include "app/store/record.h"

#include <QFuture>

namespace brevet {

/// The columns that entryRowOf() reads, in its order.
inline const QString recordColumns = "number, kind, step, target, withdraws, restores, turn, stream, changes, checksum";

/// SQLite checks the shape of its pages but not what is in them.
qint64 checksumOf(const QByteArray& bytes, std::initializer_list<qint64> numbers = {});

/// A row of `entries`, whose record lacks its changes until it is decoded.
struct EntryRow {
    Record record;
    QByteArray changes;
    qint64 checksum = 0;

    void check() const;
    void decode(const Book& book) {
        check();
        decodeChanges(changes, book, record);
    }
};

EntryRow entryRowOf(const QSqlQuery& row);
/// The JSON in a row of `details`.
QByteArray unpackedDetail(const QByteArray& packed);
/// Returns the record's checksum.
qint64 insertRecord(Database& database, const Record& record, const Book& book);

/// Decoding is most of the time that opening takes, so full batches go to other threads. Rows come out in order.
class RowDecoder {
public:
    RowDecoder(const Book& book, std::function<void(const EntryRow&)> take) : book_(book), take_(std::move(take)) {}
    ~RowDecoder();

    void add(EntryRow row);
    void finish();

private:
    [[nodiscard]] std::vector<EntryRow> decoded(std::vector<EntryRow> rows) const;
    void takeBatchesDownTo(qsizetype left);

    const Book& book_;
    std::function<void(const EntryRow&)> take_;
    std::vector<EntryRow> batch_;
    QList<QFuture<std::vector<EntryRow>>> started_;
};

} // namespace brevet
