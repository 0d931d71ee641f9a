// The targets that read users' files. Random bytes would hardly get past a checksum, so each input is a recipe from
// which a file is made, and which may then spoil some of its bytes.
#include "tests/fuzz/targets.h"

#include "app/charts/own_charts.h"
#include "app/charts/pasted_chart.h"
#include "app/cli/verb.h"
#include "app/game/recovery.h"
#include "app/library/library.h"
#include "app/rosters/workbook.h"
#include "app/store/entry_rows.h"

#include <QFile>
#include <QTemporaryDir>

#include <minizip/zip.h>

#include <sstream>

namespace brevet::tests {
namespace {

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QList<QByteArray> recipeLines(std::string_view text) {
    return QByteArray::fromStdString(std::string(text)).split('\n');
}

/// Each line `byte OFFSET VALUE` sets one byte, and `cut SIZE` cuts the file short.
QByteArray spoiled(const QString& path, const QList<QByteArray>& lines) {
    QFile file(path);
    insist(file.open(QIODevice::ReadOnly), "the scratch file can be read");
    auto bytes = file.readAll();
    for (const auto& line : lines) {
        const auto words = line.split(' ');
        const auto at = words.value(1).toUInt() % std::max<qsizetype>(bytes.size(), 1);
        if (words[0] == "byte" && !bytes.isEmpty()) {
            bytes[at] = static_cast<char>(words.value(2).toInt());
        } else if (words[0] == "cut") {
            bytes.truncate(at);
        }
    }
    return bytes;
}

/// `record|KIND|STEP|TARGET|WITHDRAWS|RESTORES|TURN|CHANGES|DETAIL`, with the checksum that
/// docs/developers/game-file.md gives.
void forgeRecord(Database& database, const QList<QByteArray>& parts) {
    const auto number = database.single("SELECT max(number) + 1 FROM entries").toLongLong();
    const auto kind = QList<QByteArray>{"action", "undo", "redo", "correction"}.indexOf(parts[1]);
    const auto checksum = checksumOf(parts[7] + parts[4] + ';' + parts[5],
                                     {number, kind, parts[2].toInt(), parts[3].toInt(), parts[6].toInt(), 0});
    database.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
                 {number, QString(parts[1]), parts[2].toInt(), parts[3].toInt(), parts[4], parts[5], parts[6].toInt(),
                  parts[7], checksum});
    database.run("INSERT INTO details VALUES (?, ?)", {number, qCompress(parts[8])});
}

} // namespace

/// The records follow the start of a game under rules.toml. If it opens, it is shown and played on.
bool fuzzGameFile(std::string_view text) {
    static const auto started = [] {
        auto path = scratchPath("started.brevet");
        Game::create(path, *openBook(BREVET_SOURCE_DIR "/tests/fuzz/rules.toml"), "", {}, 1);
        return path;
    }();
    const auto lines = recipeLines(text);
    const auto path = scratchPath("fuzzed.brevet");
    QFile::remove(path);
    QFile::copy(started, path);
    for (const auto& line : lines) {
        if (const auto parts = line.split('|'); parts.size() == 9 && parts[0] == "record") {
            Database database(path);
            database.run("PRAGMA synchronous = OFF");
            forgeRecord(database, parts);
        }
    }
    const auto bytes = spoiled(path, lines);
    if (QFile file(path); file.open(QIODevice::WriteOnly)) {
        file.write(bytes);
    }
    const bool sound = isAccepted([&] { verifyGame(path); });
    insist(spoiled(path, {}) == bytes, "reading a game leaves it untouched");
    std::istringstream in("show\nshow --for blue --json\ndue\nlog --full\nlog --for red\nundo\nredo\nroll-all\n"
                          "do fire a1 b1 2\n");
    std::ostringstream out;
    runCommand({"play", path.toStdString()}, {in, out, out});
    return sound;
}

/// Each line that starts with a part's name holds that part.
bool fuzzWorkbook(std::string_view text) {
    const auto lines = recipeLines(text);
    const auto path = scratchPath("fuzzed.xlsx");
    auto* zip = zipOpen(QFile::encodeName(path).constData(), APPEND_STATUS_CREATE);
    for (const auto& line : lines) {
        if (const auto start = line.indexOf(" <"); start > 0) {
            zipOpenNewFileInZip(zip, line.left(start).constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                Z_BEST_SPEED);
            zipWriteInFileInZip(zip, line.constData() + start + 1, static_cast<unsigned>(line.size() - start - 1));
            zipCloseFileInZip(zip);
        }
    }
    zipClose(zip, nullptr);
    return isAccepted([&] { workbookText(spoiled(path, lines).toStdString()); });
}

/// The first line is `CHART ROW COLUMN`, where the rest is pasted.
bool fuzzPastedChart(std::string_view text) {
    static const OwnCharts charts("deadly-field", Speech());
    const auto place = recipeLines(text).front();
    const auto words = place.split(' ');
    return isAccepted([&] {
        const auto& sheet = sheetNamed(charts.sheets(), words[0].toStdString());
        const SheetPlace corner{&sheet, words.value(1).toUInt() % sheet.rows.headings.size(),
                                words.value(2).toUInt() % sheet.columns.headings.size()};
        const auto table = text.substr(std::min<std::size_t>(place.size() + 1, text.size()));
        const auto pasted = readPastedChart(corner, table, charts.book());
        render(linesOf(pasted.notes));
    });
}

} // namespace brevet::tests
