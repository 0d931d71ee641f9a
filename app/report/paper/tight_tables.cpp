// Tables for a narrow column.
#include "app/report/paper/columns.h"

#include <numeric>
#include <span>

namespace brevet::paper {
namespace {

constexpr int tightPadding = 22;
constexpr std::size_t mostRowsInAPiece = 24;

/// A table, or several side by side.
struct Grid {
    /// A caption over some of the columns.
    struct Group {
        QString caption;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    Table table;
    std::vector<Group> groups;
};

QString rowNameOf(const Row& row) {
    return row.cells.empty() || row.cells.front().lines.empty() ? QString() : row.cells.front().lines.front().words;
}

bool isPlainList(const Table& table) {
    return table.mayShareWidth && table.columns.size() == 2 && !table.hasHeadings();
}

Grid sideBySide(std::span<const Table> tables) {
    if (tables.size() == 1) {
        return {tables.front()};
    }
    Grid grid{{.columns = {tables.front().columns.front()},
               .rows = mapped(tables.front().rows, [](const Row& row) { return Row{{row.cells.front()}}; })}};
    auto& columns = grid.table.columns;
    for (const auto& table : tables) {
        const auto first = columns.size();
        columns.insert(columns.end(), table.columns.begin() + 1, table.columns.end());
        if (isPlainList(table)) {
            columns.back().heading = table.caption;
        }
        grid.groups.push_back({isPlainList(table) ? QString() : table.caption, first, columns.size() - first});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const auto& cells = table.rows[row].cells;
            grid.table.rows[row].cells.insert(grid.table.rows[row].cells.end(), cells.begin() + 1, cells.end());
        }
    }
    return grid;
}

Table onItsSide(const Table& list) {
    return {.caption = list.caption,
            .columns = mapped(list.rows, [](const Row& row) { return Column{rowNameOf(row), Column::Fit::Figures}; }),
            .rows = {{mapped(list.rows, [](const Row& row) { return row.cells.back(); })}}};
}

class TightSetter {
public:
    TightSetter(Typesetter& type, int width, int mostForACell)
        : type_(type), width_(width), mostForACell_(mostForACell) {}

    std::vector<Strip> set(std::span<const Table> tables) {
        std::vector<Strip> strips;
        while (!tables.empty()) {
            std::size_t count = 1;
            while (count < tables.size() && canJoin(tables.first(count + 1))) {
                ++count;
            }
            auto pieces = piecesOf(sideBySide(tables.first(count)), 1);
            if (count == 1 && isPlainList(tables.front())) {
                pieces = std::min(pieces, piecesOf({onItsSide(tables.front())}, 0),
                                  [](const auto& one, const auto& other) { return heightOf(one) < heightOf(other); });
            }
            std::ranges::move(pieces, std::back_inserter(strips));
            tables = tables.subspan(count);
        }
        return strips;
    }

private:
    static int total(const std::vector<int>& widths) { return std::reduce(widths.begin(), widths.end()); }
    static int heightOf(const std::vector<Strip>& strips) { return total(mapped(strips, &Strip::height)); }

    /// The slack allows for the rounding of the line breaker.
    int widthFor(const QString& words, Style style) { return type_.widthOf(words, style) + 2 * tightPadding + 4; }

    /// Each column's width if its headings wrap and its cells do not, but for a column that takes the rest.
    std::vector<int> leastWidths(const Table& table) {
        std::vector<int> widths(table.columns.size());
        const auto need = [&](std::size_t column, const QString& words, Style style) {
            widths[column] = std::max(widths[column], std::min(widthFor(words, style), mostForACell_));
        };
        for (std::size_t column = 0; column < widths.size(); ++column) {
            for (const auto& word : table.columns[column].heading.split(' ')) {
                need(column, word, Style::SmallStrong);
            }
        }
        for (const auto& row : table.rows) {
            for (std::size_t column = 0; column < row.cells.size() && table.spanOf(row, column) == 1; ++column) {
                for (const auto& text : row.cells[column].lines) {
                    need(column, text.words, text.style);
                }
            }
        }
        return widths;
    }

    /// What is left over keeps the rows' names on one line. Then it goes to the column that takes the rest, or else
    /// evens out the columns of figures.
    std::vector<int> widthsOf(const Table& table) {
        auto widths = leastWidths(table);
        for (const auto& row : table.rows) {
            const int wanted = row.cells.size() > 1 ? widthFor(rowNameOf(row), Style::Body) - widths.front() : 0;
            widths.front() += std::max(0, std::min(wanted, width_ - total(widths)));
        }
        std::vector<std::size_t> growing;
        for (const auto fit : {Column::Fit::Rest, Column::Fit::Figures, Column::Fit::Words}) {
            const bool isSettled = !growing.empty();
            for (std::size_t column = 0; !isSettled && column < widths.size(); ++column) {
                if (table.columns[column].fit == fit) {
                    growing.push_back(column);
                }
            }
        }
        constexpr int step = 5;
        for (int spare = width_ - total(widths); spare > 0; spare -= step) {
            widths[std::ranges::min(growing, {}, [&](std::size_t column) { return widths[column]; })] +=
                std::min(spare, step);
        }
        return widths;
    }

    bool canJoin(std::span<const Table> tables) {
        const auto isAlike = [&](const Table& table) {
            return table.mayShareWidth && std::ranges::equal(table.rows, tables.front().rows, {}, rowNameOf, rowNameOf);
        };
        return std::ranges::all_of(tables, isAlike) && total(leastWidths(sideBySide(tables).table)) <= width_;
    }

    /// Cuts a table that is too wide or too long. The first `repeated` columns stand in every piece.
    std::vector<Strip> piecesOf(const Grid& grid, std::size_t repeated) {
        const auto& table = grid.table;
        const auto widths = leastWidths(table);
        // A table that is only a little too wide is better set smaller.
        if (const int needed = total(widths); repeated > 0 && needed > width_ && needed <= width_ * 6 / 5) {
            return mapped(TightSetter(type_, needed, mostForACell_).piecesOf(grid, repeated),
                          [&](const Strip& piece) { return scaled(piece, 100 * width_ / needed); });
        }
        const auto cut = [&](const auto& items, std::size_t first, std::size_t end) {
            std::remove_cvref_t<decltype(items)> kept;
            for (std::size_t column = 0; column < std::min(end, items.size()); ++column) {
                if (column < repeated || column >= first) {
                    kept.push_back(items[column]);
                }
            }
            return kept;
        };
        std::vector<Strip> pieces;
        for (auto first = repeated; first < widths.size();) {
            auto end = first + 1;
            while (end < widths.size() && total(cut(widths, first, end + 1)) <= width_) {
                ++end;
            }
            // A list on its side reads on from one piece to the next.
            const bool readsOn = repeated == 0 && first > 0;
            for (std::size_t top = 0; top < table.rows.size(); top += mostRowsInAPiece) {
                Grid piece{{readsOn ? QString() : table.caption, cut(table.columns, first, end)}, grid.groups};
                for (auto row = top; row < std::min(top + mostRowsInAPiece, table.rows.size()); ++row) {
                    piece.table.rows.push_back({cut(table.rows[row].cells, first, end)});
                }
                (readsOn ? pieces.back() : pieces.emplace_back()).append(whole(piece));
            }
            first = end;
        }
        return pieces;
    }

    Strip cell(const Text& text, int width, bool centred) {
        auto strip = type_.paragraph(text, width - 2 * tightPadding);
        for (auto& mark : strip.marks) {
            const int inset = centred ? (width - type_.widthOf(mark.words, mark.style)) / 2 : tightPadding;
            mark.from.rx() += inset;
            mark.to.rx() += inset;
        }
        return strip;
    }

    Strip line(const Table& table, const Row& row, const std::vector<int>& widths) {
        Strip strip;
        int left = 0;
        for (std::size_t column = 0; column < row.cells.size(); left += widths[column++]) {
            const bool spans = table.spanOf(row, column) > 1;
            Strip box;
            for (const auto& text : row.cells[column].lines) {
                box.append(cell(text, spans ? width_ - left : widths[column],
                                !spans && table.columns[column].fit == Column::Fit::Figures));
            }
            overlay(strip, std::move(box), {left, 0});
        }
        strip.height += 6;
        return strip;
    }

    Strip whole(const Grid& grid) {
        const auto& table = grid.table;
        const auto widths = widthsOf(table);
        const auto leftOf = [&](std::size_t column) {
            return std::reduce(widths.begin(), widths.begin() + static_cast<std::ptrdiff_t>(column));
        };
        auto strip = table.caption.isEmpty() ? Strip() : cell({table.caption, Style::Strong}, width_, false);
        for (const auto& [caption, first, count] : grid.groups) {
            if (!caption.isEmpty()) {
                overlay(strip, cell({caption, Style::Strong}, leftOf(first + count) - leftOf(first), true),
                        {leftOf(first), 0});
            }
        }
        if (table.hasHeadings()) {
            strip.append(line(table, table.headings(Style::SmallStrong), widths));
        }
        strip.height += 8;
        strip.marks.push_back({Mark::Shape::HeavyRule, {0, strip.height - 4}, {width_, strip.height - 4}});
        bool isShaded = false;
        for (const auto& row : table.rows) {
            auto next = line(table, row, widths);
            if (std::exchange(isShaded, !isShaded)) {
                next.marks.push_back({Mark::Shape::Shade, {0, 0}, {width_, next.height}});
            }
            strip.append(std::move(next));
        }
        for (const auto& group : grid.groups) {
            strip.marks.push_back({Mark::Shape::Rule, {leftOf(group.first), 0}, {leftOf(group.first), strip.height}});
        }
        strip.marks.push_back({Mark::Shape::Rule, {0, strip.height}, {width_, strip.height}});
        strip.height += 10;
        return strip;
    }

    Typesetter& type_;
    int width_;
    /// What is wider wraps, unless there is room to spare.
    int mostForACell_;
};

} // namespace

std::vector<Strip> tightTables(Typesetter& type, const std::vector<Table>& tables, int width) {
    return TightSetter(type, width, width * 2 / 5).set(tables);
}

} // namespace brevet::paper
