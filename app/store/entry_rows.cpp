#include "app/store/entry_rows.h"

#include "app/store/encode.h"

#include <QtEndian>

#include <zlib.h>

namespace brevet {
namespace {

constexpr quint32 largestDetail = 16U << 20U;
const QStringList recordKinds{"action", "undo", "redo", "correction"};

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

qint64 recordChecksum(const Record& record, const QByteArray& changes) {
    return checksumOf(changes + numberList(record.withdraws) + ';' + numberList(record.restores),
                      {record.number, static_cast<qint64>(record.kind), record.step, record.target, record.entry.turn,
                       static_cast<qint64>(record.entry.streamPosition)});
}

} // namespace

qint64 checksumOf(const QByteArray& bytes, std::initializer_list<qint64> numbers) {
    auto crc = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), static_cast<std::size_t>(bytes.size()));
    for (const auto number : numbers) {
        const auto stored = qToLittleEndian(number);
        crc = crc32_z(crc, reinterpret_cast<const Bytef*>(&stored), sizeof stored);
    }
    return static_cast<qint64>(crc);
}

void EntryRow::decode(const Book& book) {
    if (recordChecksum(record, changes) != checksum) {
        throw Refusal(phrase("entry {number} fails its checksum").with("number", record.number));
    }
    record.entry.changes = decodeChanges(changes, book);
}

EntryRow entryRowOf(const QSqlQuery& row) {
    const auto kind = recordKinds.indexOf(row.value(1).toString());
    if (kind < 0) {
        throw nonsense();
    }
    Record record{row.value(0).toInt(), static_cast<Record::Kind>(kind),       row.value(2).toInt(),
                  row.value(3).toInt(), numbersIn(row.value(4).toByteArray()), numbersIn(row.value(5).toByteArray())};
    record.entry.turn = row.value(6).toInt();
    record.entry.streamPosition = row.value(7).toULongLong();
    return {std::move(record), row.value(8).toByteArray(), row.value(9).toLongLong()};
}

// Undoes qCompress: the size in four bytes, then a zlib stream. qUncompress would grow past that size without limit.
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

qint64 insertRecord(Database& database, const Record& record, const Book& book) {
    const auto changes = encodeChanges(record.entry.changes, book);
    const auto detail = encodeDetail(record.entry);
    if (detail.size() > largestDetail) {
        throw Refusal(phrase("The rules need too much work for one action."));
    }
    const auto checksum = recordChecksum(record, changes);
    database.run("INSERT INTO entries (" + recordColumns + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {record.number, recordKinds[static_cast<int>(record.kind)], record.step, record.target,
                  numberList(record.withdraws), numberList(record.restores), record.entry.turn,
                  static_cast<qint64>(record.entry.streamPosition), changes, checksum});
    database.run("INSERT INTO details (number, detail) VALUES (?, ?)",
                 {record.number, qCompress(detail, Z_BEST_SPEED)});
    return checksum;
}

void RowDecoder::add(EntryRow row) {
    constexpr std::size_t rowsInABatch = 250;
    constexpr std::size_t batchesAtOnce = 3;
    batch_.push_back(std::move(row));
    if (batch_.size() == rowsInABatch) {
        startBatch(std::launch::async | std::launch::deferred);
        takeBatchesDownTo(batchesAtOnce);
    }
}

void RowDecoder::finish() {
    startBatch(std::launch::deferred);
    takeBatchesDownTo(0);
}

void RowDecoder::startBatch(std::launch where) {
    started_.push_back(std::async(where, [&book = book_, rows = std::exchange(batch_, {})]() mutable {
        for (auto& row : rows) {
            row.decode(book);
        }
        return std::move(rows);
    }));
}

void RowDecoder::takeBatchesDownTo(std::size_t left) {
    for (; started_.size() > left; started_.pop_front()) {
        std::ranges::for_each(started_.front().get(), take_);
    }
}

} // namespace brevet
