#include "app/report/paper/typesetter.h"

#include "app/text/typeface.h"

#include <QTextLayout>

#include <array>
#include <cmath>
#include <numeric>

namespace brevet::paper {
namespace {

constexpr int cellSidePadding = 35;
constexpr int cellTopPadding = 18;
constexpr int indentStep = 90;
constexpr int widestHeading = 700;

int sumOf(const std::vector<int>& widths) {
    return std::reduce(widths.begin(), widths.end());
}

} // namespace

QFont fontOf(Style style) {
    constexpr std::array<int, styleCount> sizes{86, 86, 82, 74, 74, 100, 125, 190};
    auto font = typeface();
    font.setPixelSize(sizes.at(static_cast<std::size_t>(style)));
    font.setBold(style != Style::Body && style != Style::Remark && style != Style::Small);
    font.setItalic(style == Style::Remark);
    // Without hints, kerning and ligatures, a line is as wide as its letters at any zoom, and a PDF can be searched.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void Strip::append(Strip below) {
    for (auto& mark : below.marks) {
        mark.from.ry() += height;
        mark.to.ry() += height;
        marks.push_back(std::move(mark));
    }
    height += below.height;
}

Typesetter::Typesetter() {
    for (std::size_t style = 0; style < styleCount; ++style) {
        const auto font = fontOf(static_cast<Style>(style));
        faces_.push_back({font, QFontMetricsF(font), font.pixelSize() * 5 / 4});
    }
}

int Typesetter::widthOf(const QString& words, Style style) {
    auto& [font, metrics, lineHeight, advances] = faces_.at(static_cast<std::size_t>(style));
    double width = 0;
    for (const QChar letter : words) {
        // Other scripts join or reorder their letters, so they are measured whole.
        if (letter.script() > QChar::Script_Cyrillic || letter.isMark() || letter.isSurrogate()) {
            return static_cast<int>(std::ceil(metrics.horizontalAdvance(words)));
        }
        auto known = advances.constFind(letter);
        if (known == advances.cend()) {
            known = advances.insert(letter, metrics.horizontalAdvance(letter));
        }
        width += *known;
    }
    return static_cast<int>(std::ceil(width));
}

QStringList Typesetter::wrap(const QString& words, Style style, int width) {
    QStringList lines;
    for (const auto& part : words.split('\n')) {
        const auto paragraph = part.simplified();
        if (widthOf(paragraph, style) <= width) {
            lines << paragraph;
            continue;
        }
        QTextLayout layout(paragraph, face(style).font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout.setTextOption(option);
        layout.beginLayout();
        for (auto next = layout.createLine(); next.isValid(); next = layout.createLine()) {
            next.setLineWidth(std::max(width, 1));
            lines << paragraph.mid(next.textStart(), next.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

Mark Typesetter::line(const QString& words, Style style, QPoint at, int room) const {
    return {.from = at,
            .to = at + QPoint(0, face(style).lineHeight),
            .words = face(style).metrics.elidedText(words.simplified(), Qt::ElideRight, room),
            .style = style};
}

int Typesetter::setWords(Strip& strip, const QString& words, const Text& like, QRect room, bool toTheRight) {
    const int lineHeight = face(like.style).lineHeight;
    int top = room.top();
    for (const auto& each : wrap(words, like.style, room.width())) {
        const int left = room.left() + (toTheRight ? room.width() - widthOf(each, like.style) : 0);
        if (!each.isEmpty()) {
            strip.marks.push_back({Mark::Shape::Words, {left, top}, {left, top + lineHeight}, each, like.style});
        }
        if (like.struckOut) {
            const int middle = top + lineHeight / 2;
            strip.marks.push_back({Mark::Shape::HeavyRule, {left, middle}, {left + widthOf(each, like.style), middle}});
        }
        top += lineHeight;
    }
    return top;
}

int Typesetter::setText(Strip& strip, const Text& text, QRect room, bool toTheRight) {
    const int tabStop = room.left() + room.width() / 2;
    room.setLeft(room.left() + std::min(text.indent * indentStep, room.width() / 3));
    if (text.value.isEmpty()) {
        return setWords(strip, text.words, text, room, toTheRight);
    }
    auto valueRoom = room;
    valueRoom.setLeft(tabStop);
    room.setRight(tabStop - cellSidePadding);
    const int labelEnd = setWords(strip, text.words, text, room, false);
    return std::max(labelEnd, setWords(strip, text.value, text, valueRoom, false));
}

Strip Typesetter::paragraph(const Text& text, int width) {
    Strip strip;
    strip.height = setText(strip, text, {0, 0, width, 0});
    return strip;
}

std::vector<Typesetter::Need> Typesetter::needsOf(const Table& table) {
    std::vector<Need> needs(table.columns.size());
    const auto measure = [&](std::size_t column, const Text& text) {
        // The slack allows for the rounding of the line breaker.
        const int margins = 2 * cellSidePadding + text.indent * indentStep + 4;
        auto& need = needs[column];
        for (const auto& line : text.words.split('\n')) {
            need.longestLine = std::max(need.longestLine, margins + widthOf(line, text.style));
            for (const auto& word : line.split(' ')) {
                need.longestWord = std::max(need.longestWord, margins + widthOf(word, text.style));
            }
        }
    };
    for (std::size_t column = 0; column < needs.size(); ++column) {
        measure(column, {table.columns[column].heading, Style::SmallStrong});
        // A long heading is better wrapped than left to widen its column.
        needs[column].longestLine =
            std::max(needs[column].longestWord, std::min(needs[column].longestLine, widestHeading));
    }
    for (const auto& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (table.spanOf(row, column) > 1 || table.columns[column].fit == Column::Fit::Rest) {
                continue;
            }
            for (const auto& text : row.cells[column].lines) {
                measure(column, text);
            }
        }
    }
    return needs;
}

int Typesetter::naturalWidth(const Table& table) {
    return sumOf(mapped(needsOf(table), &Need::longestLine));
}

std::vector<int> Typesetter::columnWidths(const Table& table, int width) {
    const auto needs = needsOf(table);
    const bool hasRest = std::ranges::count(table.columns, Column::Fit::Rest, &Column::fit) > 0;
    std::vector<int> widths;
    std::vector<int> wanted;
    std::vector<int> spare;
    for (std::size_t column = 0; column < needs.size(); ++column) {
        const bool isRest = table.columns[column].fit == Column::Fit::Rest;
        widths.push_back(isRest ? width * 2 / 5 : std::min(needs[column].longestWord, width / 3));
        const int most = hasRest ? width * 2 / 5 : width;
        wanted.push_back(isRest ? 0 : std::min(needs[column].longestLine, most) - widths.back());
        spare.push_back(hasRest ? static_cast<int>(isRest) : needs[column].longestLine);
    }
    // Every column gets its longest word, then as much of its longest line as there is room for, then what is left.
    const auto share = [&](int amount, const std::vector<int>& weights) {
        const double total = std::max(1, sumOf(weights));
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] += static_cast<int>(std::round(amount / total * weights[column]));
        }
    };
    if (sumOf(widths) > width) {
        share(width - sumOf(widths), std::vector(widths));
        return widths;
    }
    share(std::min(width - sumOf(widths), sumOf(wanted)), wanted);
    share(width - sumOf(widths), spare);
    return widths;
}

Strip Typesetter::tableHead(const Table& table, const QString& caption, const std::vector<int>& widths) {
    Strip head;
    if (!caption.isEmpty()) {
        head = paragraph({caption, Style::Caption}, sumOf(widths));
        head.height += cellTopPadding;
    }
    if (table.hasHeadings()) {
        head.append(tableRow(table, table.headings(Style::SmallStrong), widths));
    }
    head.marks.push_back({Mark::Shape::HeavyRule, {0, head.height}, {sumOf(widths), head.height}});
    return head;
}

Strip Typesetter::tableRow(const Table& table, const Row& row, const std::vector<int>& widths) {
    const int whole = sumOf(widths);
    Strip strip;
    int left = 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const bool spans = table.spanOf(row, column) > 1;
        const int width = spans ? whole - left : widths.at(column);
        int top = cellTopPadding;
        for (const auto& text : row.cells[column].lines) {
            top = setText(strip, text, {left + cellSidePadding, top, width - 2 * cellSidePadding, 0},
                          !spans && table.columns[column].fit == Column::Fit::Figures);
        }
        strip.height = std::max(strip.height, top + cellTopPadding);
        left += width;
    }
    if (!row.note.words.isEmpty()) {
        const int start = widths.front() + cellSidePadding;
        strip.height =
            cellTopPadding + setText(strip, row.note, {start, strip.height - cellTopPadding, whole - start, 0});
    }
    if (row.isBand) {
        strip.marks.insert(strip.marks.begin(), {Mark::Shape::Shade, {0, 4}, {whole, strip.height}});
    }
    if (!row.runsOn) {
        strip.marks.push_back({Mark::Shape::Rule, {0, strip.height}, {whole, strip.height}});
    }
    return strip;
}

} // namespace brevet::paper
