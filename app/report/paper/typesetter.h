#pragma once

#include "app/report/paper/pages.h"

#include <QFont>
#include <QFontMetricsF>
#include <QHash>

namespace brevet::paper {

QFont fontOf(Style style);

/// A piece of a page, measured from its own top left corner.
struct Strip {
    std::vector<Mark> marks;
    int height = 0;

    /// Adds another below this one.
    void append(Strip below);
};

/// Turns the parts of a document into strips of a given width. It knows nothing of page breaks.
class Typesetter {
public:
    Typesetter();

    [[nodiscard]] int widthOf(const QString& words, Style style);
    /// One line, cut short if it is wider than `room`.
    [[nodiscard]] Mark line(const QString& words, Style style, QPoint at, int room) const;
    [[nodiscard]] Strip paragraph(const Text& text, int width);
    /// The width that the table takes with no line wrapped.
    [[nodiscard]] int naturalWidth(const Table& table);
    [[nodiscard]] std::vector<int> columnWidths(const Table& table, int width);
    [[nodiscard]] Strip tableHead(const Table& table, const QString& caption, const std::vector<int>& widths);
    [[nodiscard]] Strip tableRow(const Table& table, const Row& row, const std::vector<int>& widths);
    [[nodiscard]] std::vector<Strip> labelRows(const CutLabels& sheet, int width);
    [[nodiscard]] Strip plot(const Plot& chart, int width);
    [[nodiscard]] QStringList wrap(const QString& words, Style style, int width);

private:
    struct Face {
        QFont font;
        QFontMetricsF metrics;
        int lineHeight = 0;
        QHash<QChar, double> advances;
    };
    struct Need {
        int longestWord = 0;
        int longestLine = 0;
    };

    [[nodiscard]] const Face& face(Style style) const { return faces_.at(static_cast<std::size_t>(style)); }
    [[nodiscard]] std::vector<Need> needsOf(const Table& table);
    /// These return where the text ends.
    int setWords(Strip& strip, const QString& words, const Text& like, QRect room, bool toTheRight);
    int setText(Strip& strip, const Text& text, QRect room, bool toTheRight = false);

    std::vector<Face> faces_;
};

} // namespace brevet::paper
