#include "app/report/printout.h"

#include "app/library/saving.h"
#include "app/report/json.h"
#include "app/report/paper/pages.h"
#include "app/report/sheets/sheets.h"
#include "rules/core/spelling.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLocale>

namespace brevet {
namespace {

void checkPrintRequest(const Game& game, const PrintRequest& request) {
    if (printoutNamed(request.printout).umpireOnly && !request.viewer.isUmpire()) {
        throw Refusal(phrase("This print-out holds both sides’ secrets, so it is for the umpire only."));
    }
    if (!request.turn || *request.turn <= game.state().clock.turn) {
        return;
    }
    // A turn that was undone still has its entries.
    for (int number = 1; number <= game.history().count(); ++number) {
        if (game.history()[number].turn == *request.turn) {
            return;
        }
    }
    throw Refusal(phrase("The game has not reached turn {turn}.").with("turn", *request.turn));
}

void checkPrintTarget(const Game& game, const QFileInfo& target) {
    if (!target.exists()) {
        return;
    }
    const auto name = literal(target.filePath());
    if (!target.isFile()) {
        throw Refusal(phrase("{file} is not an ordinary file. Choose another name.").with("file", name));
    }
    // The open game is told by its identity: opening and closing it here would drop SQLite's locks.
    std::error_code unknown;
    if (std::filesystem::equivalent(target.filesystemFilePath(), QFileInfo(game.path()).filesystemFilePath(),
                                    unknown) ||
        isGameFile(target.filePath())) {
        throw Refusal(phrase("{file} is a game file, and no print-out may replace it.").with("file", name));
    }
}

QByteArray printoutBytes(const Game& game, const PrintRequest& request, const QString& format,
                         const JobProgress& progress) {
    if (format == u"pdf") {
        const auto document = documentOf(game, request, progress.part(0, 0.5));
        return paper::asPdf(paper::layOut(document, QPageSize(request.paper), progress.part(0.5, 0.6)),
                            progress.part(0.6, 1));
    }
    if (format == u"html" || format == u"txt") {
        const auto document = documentOf(game, request, progress);
        return (format == u"html" ? paper::asHtml(document) : paper::asPlainText(document)).toUtf8();
    }
    checkPrintRequest(game, request);
    const auto items = logOf(game, request.viewer, request.turn, progress);
    if (format == u"csv") {
        // Without the byte order mark, spreadsheets guess at the encoding.
        return "\xEF\xBB\xBF" + logCsv(items, request.full).toUtf8();
    }
    auto json = logJson(items, request.full);
    json["format"] = 1;
    return QJsonDocument(json).toJson();
}

} // namespace

QPageSize::PageSizeId usualPaper() {
    constexpr std::array usingLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico};
    return std::ranges::count(usingLetter, QLocale::system().territory()) > 0 ? QPageSize::Letter : QPageSize::A4;
}

QPageSize::PageSizeId paperNamed(const std::string& name) {
    const auto id = slug(name);
    if (id != "a4" && id != "letter") {
        throw Refusal(phrase("There is no paper size “{name}”. Choose a4 or letter.").with("name", name));
    }
    return id == "a4" ? QPageSize::A4 : QPageSize::Letter;
}

const std::vector<Printout>& allPrintouts() {
    static const std::vector<Printout> printouts{
        {"log", phrase("Turn log"), paper::logSheet},
        {"status", phrase("Status sheet"), paper::statusSheet},
        {"timeline", phrase("Timeline"), paper::timelineSheet, true},
        {"briefing", phrase("Briefing and roster"), paper::briefingSheet},
        {"labels", phrase("Unit labels"), paper::labelSheet},
        {"reference", phrase("Quick reference"), paper::referenceSheet},
        {"report", phrase("After-action report"), paper::afterActionSheet},
    };
    return printouts;
}

const Printout& printoutNamed(const std::string& id) {
    if (const auto* printout = findById(allPrintouts(), id)) {
        return *printout;
    }
    throw unknownWord(phrase("There is no print-out “{id}”.").with("id", id), id, idsOf(allPrintouts()));
}

QStringList formatsOf(const std::string& printout) {
    return QStringList{"pdf", "html", "txt"} + (printout == "log" ? QStringList{"csv", "json"} : QStringList());
}

paper::Document documentOf(const Game& game, const PrintRequest& request, const JobProgress& progress) {
    checkPrintRequest(game, request);
    return printoutNamed(request.printout).make(game, request, progress);
}

void savePrintout(const Game& game, const PrintRequest& request, const QString& path, const JobProgress& progress) {
    const QFileInfo target(path);
    checkPrintTarget(game, target);
    const auto formats = formatsOf(printoutNamed(request.printout).id);
    const auto format = target.suffix().toLower();
    if (!formats.contains(format)) {
        throw Refusal(phrase("The name {file} must end in one of {extensions}.")
                          .with("file", literal(path))
                          .with("extensions", literal('.' + formats.join(", ."))));
    }
    const auto bytes = printoutBytes(game, request, format, progress);
    progress.reach(1, 1);
    saveWholeFile(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace brevet
