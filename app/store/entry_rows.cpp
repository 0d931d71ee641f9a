#include "app/store/entry_rows.h"

#include "app/store/stored_values.h"
#include "app/text/speech.h"
#include "app/work/background.h"

#include <QtEndian>

#include <zlib.h>

namespace brevet {
namespace {

constexpr quint32 largestDetail = 16U << 20U;
constexpr StoredName<Record::Kind> recordKinds[]{{Record::Kind::Action, "action"},
                                                 {Record::Kind::Undo, "undo"},
                                                 {Record::Kind::Redo, "redo"},
                                                 {Record::Kind::Correction, "correction"}};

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

void EntryRow::check() const {
    if (recordChecksum(record, changes) != checksum) {
        throw Refusal(phrase("entry {number} fails its checksum").with("number", record.number));
    }
}

EntryRow entryRowOf(const QSqlQuery& row) {
    const auto kind = memberNamed(recordKinds, row.value(1).toString().toStdString());
    Record record{row.value(0).toInt(),
                  kind,
                  row.value(2).toInt(),
                  row.value(3).toInt(),
                  numbersIn(row.value(4).toByteArray()),
                  numbersIn(row.value(5).toByteArray())};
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
    const auto changes = encodeChanges(record, book);
    const auto detail = encodeDetail(record.entry);
    if (detail.size() > largestDetail) {
        throw Refusal(phrase("The rules need too much work for one action."));
    }
    const auto checksum = recordChecksum(record, changes);
    database.run("INSERT INTO entries (" + recordColumns + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {record.number, qt(nameOf(recordKinds, record.kind)), record.step, record.target,
                  numberList(record.withdraws), numberList(record.restores), record.entry.turn,
                  static_cast<qint64>(record.entry.streamPosition), changes, checksum});
    database.run("INSERT INTO details (number, detail) VALUES (?, ?)",
                 {record.number, qCompress(detail, Z_BEST_SPEED)});
    return checksum;
}

RowDecoder::~RowDecoder() {
    for (auto& batch : started_) {
        failureOf([&] { batch.waitForFinished(); });
    }
}

void RowDecoder::add(EntryRow row) {
    constexpr std::size_t rowsInABatch = 250;
    constexpr qsizetype batchesAtOnce = 3;
    batch_.push_back(std::move(row));
    if (batch_.size() == rowsInABatch) {
        started_ << inBackground(
            [this, rows = std::exchange(batch_, {})]() mutable { return decoded(std::move(rows)); });
        takeBatchesDownTo(batchesAtOnce);
    }
}

void RowDecoder::finish() {
    takeBatchesDownTo(0);
    std::ranges::for_each(decoded(std::move(batch_)), take_);
}

std::vector<EntryRow> RowDecoder::decoded(std::vector<EntryRow> rows) const {
    std::ranges::for_each(rows, [&](EntryRow& row) { row.decode(book_); });
    return rows;
}

void RowDecoder::takeBatchesDownTo(qsizetype left) {
    while (started_.size() > left) {
        std::ranges::for_each(started_.takeFirst().takeResult(), take_);
    }
}

} // namespace brevet
