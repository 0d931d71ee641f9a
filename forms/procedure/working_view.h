#pragma once

#include "rules/play/entry.h"

#include <QWidget>

namespace brevet {

/// The working, line by line: what was added up, what was thrown, and what each rests on.
class WorkingView : public QWidget {
    Q_OBJECT

public:
    explicit WorkingView(QWidget* parent = nullptr);

    void showLines(const std::vector<Line>& lines);
    /// All the rows as text, one a line.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        Line::Kind kind;
        QString label;
        QString value;
        QString mark;
    };

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }
    void paintRow(QPainter& painter, const Row& row, QRect area) const;

    std::vector<Row> rows_;
};

} // namespace brevet
