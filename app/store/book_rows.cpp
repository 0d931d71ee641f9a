#include "app/store/book_rows.h"

#include "app/store/entry_rows.h"
#include "app/store/stored_values.h"
#include "app/text/speech.h"

namespace brevet {
namespace {

constexpr StoredName<Layer> layerNames[]{
    {Layer::Rules, "rules"}, {Layer::Scenario, "scenario"}, {Layer::Overlay, "overlay"}};

qint64 bookChecksum(const BookTexts& texts, int revision, int position) {
    const auto& file = texts[static_cast<std::size_t>(position) - 1];
    return checksumOf(QByteArray::fromStdString(file.text + nameOf(layerNames, file.layer) + file.name),
                      {revision, position, std::ssize(texts)});
}

} // namespace

void insertBook(Database& database, int revision, const BookTexts& texts) {
    int position = 0;
    for (const auto& file : texts) {
        ++position;
        database.run("REPLACE INTO books (revision, position, layer, name, text, checksum) VALUES (?, ?, ?, ?, ?, ?)",
                     {revision, position, qt(nameOf(layerNames, file.layer)), qt(file.name),
                      QByteArray::fromStdString(file.text), bookChecksum(texts, revision, position)});
    }
}

BookTexts readBook(Database& database, int revision) {
    BookTexts texts;
    std::vector<qint64> checksums;
    // The rows are found through an index, and a faulty one would hide or repeat some.
    bool whole = database.single("PRAGMA integrity_check(books)") == "ok";
    database.run("SELECT position, layer, name, text, checksum FROM books WHERE revision = ? ORDER BY position",
                 {revision}, [&](const QSqlQuery& row) {
                     texts.push_back({memberNamed(layerNames, row.value(1).toString().toStdString()),
                                      row.value(2).toString().toStdString(), row.value(3).toByteArray().toStdString()});
                     checksums.push_back(row.value(4).toLongLong());
                     whole = whole && row.value(0).toInt() == std::ssize(texts);
                 });
    for (std::size_t index = 0; whole && index < texts.size(); ++index) {
        // The second is format 1's.
        whole = checksums[index] == bookChecksum(texts, revision, static_cast<int>(index) + 1) ||
                checksums[index] == checksumOf(QByteArray::fromStdString(texts[index].text));
    }
    if (!whole || texts.empty()) {
        throw Refusal(phrase("its copy of the rules is incomplete or altered"));
    }
    return texts;
}

} // namespace brevet
