#include "forms/procedure/working_view.h"

#include "app/report/log.h"
#include "forms/common/desk_speech.h"

#include <QPaintEvent>
#include <QPainter>

namespace brevet {

WorkingView::WorkingView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Working"));
}

void WorkingView::showLines(const std::vector<Line>& lines) {
    if (lines.empty() && rows_.empty()) {
        return;
    }
    const auto before = rows_.size();
    rows_.clear();
    for (const auto& line : lines) {
        Row row{line.kind, textOf(line.label), textOf(line.value),
                line.kind == Line::Kind::Cancelled ? tr("both have it") : textOf(basisMark(line.basis))};
        if (line.kind == Line::Kind::Heading && !row.value.isEmpty()) {
            row.label += ": " + std::exchange(row.value, {});
        }
        rows_.push_back(std::move(row));
    }
    setAccessibleDescription(text());
    if (rows_.size() != before) {
        updateGeometry();
    }
    update();
}

QString WorkingView::text() const {
    QStringList lines;
    for (const auto& row : rows_) {
        lines << QStringList{row.label, row.value, row.mark}.join(' ').simplified();
    }
    return lines.join('\n');
}

QSize WorkingView::sizeHint() const {
    return {100, rowHeight() * static_cast<int>(rows_.size())};
}

void WorkingView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    QRect area(0, 0, width(), rowHeight());
    for (const auto& row : rows_) {
        if (area.intersects(event->rect())) {
            paintRow(painter, row, area);
        }
        area.translate(0, rowHeight());
    }
}

void WorkingView::paintRow(QPainter& painter, const Row& row, QRect area) const {
    using Kind = Line::Kind;
    const bool isPart = row.kind == Kind::Base || row.kind == Kind::Modifier || row.kind == Kind::Cancelled;
    const auto quiet = palette().color(QPalette::PlaceholderText);
    const auto ink =
        row.kind == Kind::Cancelled || row.kind == Kind::Aside ? quiet : palette().color(QPalette::WindowText);
    if (row.kind == Kind::Heading) {
        painter.fillRect(area, palette().alternateBase());
    }
    if (row.kind == Kind::Total) {
        painter.fillRect(QRect(area.left(), area.bottom(), area.width(), 1), palette().mid());
    }
    area.adjust(isPart ? rowHeight() : 4, 0, -4, 0);
    auto rowFont = font();
    rowFont.setBold(row.kind == Kind::Heading || row.kind == Kind::Total || row.kind == Kind::Roll);
    rowFont.setStrikeOut(row.kind == Kind::Cancelled);
    const QFontMetrics metrics(rowFont);
    const auto mark = row.mark.isEmpty() ? QString() : "  " + row.mark;
    const int room = area.width() - metrics.horizontalAdvance(row.value + "  ") - fontMetrics().horizontalAdvance(mark);
    const auto label = metrics.elidedText(row.label, Qt::ElideRight, room);
    painter.setFont(rowFont);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignLeft, label);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, row.value);
    if (mark.isEmpty()) {
        return;
    }
    painter.setFont(font());
    painter.setPen(quiet);
    painter.drawText(area.adjusted(metrics.horizontalAdvance(label), 0, 0, 0), Qt::AlignVCenter | Qt::AlignLeft, mark);
}

} // namespace brevet
