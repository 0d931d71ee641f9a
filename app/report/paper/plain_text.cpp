#include "app/report/paper/document.h"

namespace brevet::paper {
namespace {

QStringList plainLinesOf(const Box& box) {
    constexpr int tabStop = 46;
    QStringList lines;
    for (const auto& text : box.lines) {
        const QString words = QString(qsizetype{2} * text.indent, ' ') + text.words;
        lines << QString(text.value.isEmpty() ? words : words.leftJustified(tabStop) + ' ' + text.value).split('\n');
    }
    return lines;
}

QString plainBlock(const Text& text) {
    return text.words + '\n' + (text.style == Style::Section ? QString(text.words.size(), '-') + '\n' : QString());
}

QString plainBlock(Table table) {
    if (table.hasHeadings()) {
        table.rows.insert(table.rows.begin(), table.headings(Style::Body));
    }
    std::vector<qsizetype> widths(table.columns.size());
    for (const auto& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (table.spanOf(row, column) > 1 || table.columns[column].fit == Column::Fit::Rest) {
                continue;
            }
            for (const auto& line : plainLinesOf(row.cells[column])) {
                widths[column] = std::max(widths[column], line.size());
            }
        }
    }
    QString text = table.caption.isEmpty() ? QString() : table.caption + '\n';
    for (const auto& row : table.rows) {
        QStringList lines;
        qsizetype left = 0;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const bool toTheRight = table.columns[column].fit == Column::Fit::Figures;
            const auto own = plainLinesOf(row.cells[column]);
            lines.resize(std::max(lines.size(), own.size()));
            for (qsizetype line = 0; line < own.size(); ++line) {
                if (!own[line].isEmpty()) {
                    lines[line] = lines[line].leftJustified(left) + "  " +
                                  own[line].rightJustified(toTheRight ? widths[column] : 0);
                }
            }
            left += widths[column] + 2;
        }
        if (!row.note.words.isEmpty()) {
            lines << QString(widths.front() + 6 + qsizetype{2} * row.note.indent, ' ') + row.note.words;
        }
        text += lines.join('\n') + '\n';
    }
    return text;
}

QString plainBlock(const CutLabels& sheet) {
    Table table{.columns = {{.fit = Column::Fit::Figures}, {}, {}}};
    for (const auto& [number, name, detail] : sheet.labels) {
        table.rows.push_back({{number, name, detail}});
    }
    return plainBlock(std::move(table));
}

QString plainBlock(const Plot& plot) {
    return plainBlock(plot.asTable());
}

} // namespace

QString asPlainText(const Document& document) {
    QStringList handouts;
    for (const auto& handout : document) {
        QStringList parts{handout.title + '\n' + handout.subtitle + '\n'};
        for (const auto& block : handout.blocks) {
            parts << std::visit([](const auto& each) { return plainBlock(each); }, block);
        }
        if (!handout.footnote.isEmpty()) {
            parts << handout.footnote + '\n';
        }
        handouts << parts.join('\n');
    }
    return handouts.join("\f\n");
}

} // namespace brevet::paper
