#include "app/server/requests.h"

#include "app/report/json.h"
#include "app/report/printout.h"

namespace brevet {
namespace {

QString wordsOfText(const paper::Text& text) {
    return text.value.isEmpty() ? text.words : QString(text.words + "  " + text.value);
}

QJsonValue sheetCellJson(const paper::Box& box) {
    QStringList lines;
    std::ranges::transform(box.lines, std::back_inserter(lines), wordsOfText);
    return lines.join('\n');
}

QJsonObject sheetRowJson(const paper::Row& row) {
    return {{"cells", arrayOf(row.cells, sheetCellJson)}, {"band", row.isBand}, {"note", wordsOfText(row.note)}};
}

} // namespace

QJsonObject viewJson(const Visit& visit) {
    const auto& game = visit.table.game();
    const auto& viewer = visit.seat.viewer;
    auto view = stateJson(observe(*game.book(), game.state(), viewer), visit.speech);
    view["log"] = logJson(logOf(game, viewer), false, visit.speech)["entries"];
    view["due"] = dueJson(dueFor(game, viewer, game.state().due.size()), visit.speech);
    if (viewer.isUmpire()) {
        view["declarations"] = arrayOf(visit.table.news().declarations, [&](const DeclarationReview& review) {
            const auto readBack = visit.speech.text(review.readBack);
            return QJsonObject{{"id", qt(review.id)},
                               {"side", qt(review.side)},
                               {"line", review.line.empty() ? readBack : qt(review.line)},
                               {"read_back", readBack},
                               {"accepted", review.accepted},
                               {"caution", visit.speech.text(sentences({review.caution, review.obstacle}))}};
        });
    }
    return view;
}

QJsonObject playsheetJson(const Visit& visit) {
    QJsonArray blocks;
    const auto sheet =
        documentOf(visit.table.game(), {.printout = "playsheet", .viewer = visit.seat.viewer, .speech = visit.speech})
            .at(0);
    for (const auto& block : sheet.blocks) {
        if (const auto* text = std::get_if<paper::Text>(&block)) {
            blocks.append(QJsonObject{{"text", wordsOfText(*text)}, {"heading", text->style >= paper::Style::Caption}});
        } else if (const auto* table = std::get_if<paper::Table>(&block)) {
            const auto headings =
                table->hasHeadings() ? table->headings(paper::Style::Body).cells : std::vector<paper::Box>();
            blocks.append(QJsonObject{{"text", table->caption},
                                      {"heading", true},
                                      {"columns", static_cast<int>(table->columns.size())},
                                      {"headings", arrayOf(headings, sheetCellJson)},
                                      {"rows", arrayOf(table->rows, sheetRowJson)}});
        }
    }
    blocks.append(QJsonObject{{"text", sheet.footnote}, {"heading", false}});
    return {{"blocks", blocks}};
}

} // namespace brevet
