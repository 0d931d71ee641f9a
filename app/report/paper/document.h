#pragma once

#include "app/text/speech.h"
#include "rules/core/lists.h"

#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

/// What a print-out says, apart from its medium. Every string here is plain text, never markup.
namespace brevet::paper {

/// 0xRRGGBB. Only a web page shows it, so it never tells anything alone.
using Colour = std::optional<std::uint32_t>;

enum class Style { Body, Strong, Remark, Small, SmallStrong, Caption, Section, Title };
constexpr std::size_t styleCount = static_cast<std::size_t>(Style::Title) + 1;

struct Text {
    QString words;
    Style style = Style::Body;
    int indent = 0;
    /// Set at a tab stop, as in a line of working.
    QString value;
    bool struckOut = false;
};

/// One cell of a table.
struct Box {
    Box() = default;
    Box(QString words, Style style = Style::Body, int indent = 0) : lines{{std::move(words), style, indent}} {}

    std::vector<Text> lines;
};

/// Never split across pages, unless it is taller than one. Its last cell takes up any columns that are left over.
struct Row {
    std::vector<Box> cells;
    /// A shaded heading inside the table, kept with the row after it.
    bool isBand = false;
    /// A line under its cells, across all columns but the first.
    Text note;
    /// It belongs with the row after it, so no rule parts them.
    bool runsOn = false;
    /// For a band.
    Colour colour;
};

struct Column {
    enum class Fit { Words, Figures, Rest };

    QString heading;
    /// Figures are set to the right. Rest takes the width that the other columns leave.
    Fit fit = Fit::Words;
};

/// Its caption and headings are repeated on each page.
struct Table {
    QString caption;
    std::vector<Column> columns;
    std::vector<Row> rows;
    /// It may stand beside another, if it is narrow enough, or else move to the end of a run of such tables.
    bool mayShareWidth = false;
    Colour colour;

    [[nodiscard]] bool hasHeadings() const {
        return std::ranges::any_of(columns, [](const Column& column) { return !column.heading.isEmpty(); });
    }
    [[nodiscard]] Row headings(Style style) const {
        return {mapped(columns, [&](const Column& column) { return Box(column.heading, style); })};
    }
    [[nodiscard]] std::size_t spanOf(const Row& row, std::size_t cell) const {
        return cell + 1 == row.cells.size() ? columns.size() - cell : 1;
    }
};

struct CutLabel {
    QString number;
    QString name;
    QString detail;
};

struct CutLabels {
    std::vector<CutLabel> labels;
};

/// A line chart. Its lines differ by their dashes, since paper has no colour.
struct Plot {
    struct Series {
        QString name;
        std::vector<double> values;
        Colour colour;
    };

    QString caption;
    QString stepName;
    QStringList steps;
    std::vector<Series> series;

    /// The top of the scale, a multiple of four round steps.
    [[nodiscard]] double ceiling() const;
    [[nodiscard]] Table asTable() const;
};

/// A heading in Title, Section or Caption style is kept with what follows it.
using Block = std::variant<Text, Table, CutLabels, Plot>;

/// What one reader is handed. It starts on a new page, and numbers its own pages.
struct Handout {
    QString title;
    QString subtitle;
    QString footnote;
    std::vector<Block> blocks;
    /// What it is written in, and its page numbers with it.
    Speech speech;
    /// If above 0, its texts and tables are set in two columns, in type that keeps them to so many pages.
    int mostPages = 0;

    void say(const Message& words, Style style = Style::Body) { blocks.emplace_back(Text{speech.text(words), style}); }
    /// A table with no rows is left out.
    void add(Table table) {
        if (!table.rows.empty()) {
            blocks.emplace_back(std::move(table));
        }
    }
};

using Document = std::vector<Handout>;

/// One self-contained page, with no script and no link.
QString asHtml(const Document& document);
QString asPlainText(const Document& document);

} // namespace brevet::paper
