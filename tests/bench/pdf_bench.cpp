#include "tests/bench/pdf_bench.h"

#include "app/report/paper/pages.h"
#include "app/report/paper/typesetter.h"
#include "app/report/sheets/sheets.h"

#include <QDir>
#include <QElapsedTimer>
#include <QPdfWriter>
#include <QTextDocument>

namespace brevet::bench {
namespace {

double secondsToWritePdf(const QString& path, const std::function<void(QIODevice&)>& write) {
    QElapsedTimer timer;
    timer.start();
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw Refusal(literal(path + ": " + file.errorString()));
    }
    write(file);
    file.close();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// Tuned: 96 dpi, the page size set, no collapsed borders, no undo stack, and the same unshaped font.
void printThroughTextDocument(const paper::Table& table, QIODevice& file) {
    QString html = "<table width='100%' border='0' cellspacing='0' cellpadding='2'><thead><tr>";
    for (const auto& column : table.columns) {
        html += "<th>" + column.heading.toHtmlEscaped() + "</th>";
    }
    html += "</tr></thead>";
    for (const auto& row : table.rows) {
        html += "<tr>";
        for (const auto& cell : row.cells) {
            QStringList lines;
            for (const auto& line : cell.lines) {
                lines << line.words.toHtmlEscaped();
            }
            html += "<td>" + lines.join("<br>") + "</td>";
        }
        html += "</tr>";
    }
    QPdfWriter writer(&file);
    writer.setResolution(96);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 15}, QPageLayout::Millimeter});
    auto font = paper::fontOf(paper::Style::Body);
    font.setPixelSize(font.pixelSize() * 96 / paper::unitsPerInch);
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(font);
    document.setPageSize(QSizeF(writer.width(), writer.height()));
    document.setHtml(html + "</table>");
    document.print(&writer);
}

} // namespace

PdfTimes measurePdf(const Game& game, const QString& folder) {
    constexpr std::size_t entries = 5000;
    auto items = standingLog(game, Viewer::umpire());
    items.resize(std::min(items.size(), entries));
    const auto table = paper::logTable(items, false, {});
    paper::Document document{paper::handoutFor(game, {.viewer = Viewer::umpire()})};
    document.front().blocks.emplace_back(table);
    const QDir into(folder);
    return {secondsToWritePdf(
                into.filePath("brevet.pdf"),
                [&](QIODevice& file) { file.write(paper::asPdf(paper::layOut(document, QPageSize(QPageSize::A4)))); }),
            secondsToWritePdf(into.filePath("text-document.pdf"),
                              [&](QIODevice& file) { printThroughTextDocument(table, file); })};
}

} // namespace brevet::bench
