#include "forms/game/line_delegate.h"

#include <QPainter>
#include <QWidget>

namespace brevet {

LineDelegate::LineDelegate(Qt::TextElideMode elision, QObject* parent)
    : QStyledItemDelegate(parent), elision_(elision), shaped_(500) {}

const QStaticText& LineDelegate::shaped(const QString& text, const QFont& font, int width) const {
    const std::pair key(text, std::pair(font, width));
    if (!shaped_.contains(key)) {
        auto* line = new QStaticText(QFontMetrics(font).elidedText(QString(text).replace('\n', ' '), elision_, width));
        line->setTextFormat(Qt::PlainText);
        shaped_.insert(key, line);
    }
    return *shaped_.object(key);
}

void LineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int margin = 3;
    auto cell = option;
    initStyleOption(&cell, index);
    const auto text = std::exchange(cell.text, {});
    cell.features.setFlag(QStyleOptionViewItem::HasDisplay, false);
    if (cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus) ||
        cell.backgroundBrush != Qt::NoBrush) {
        cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    }
    if (text.isEmpty()) {
        return;
    }
    const bool selected = cell.state.testFlag(QStyle::State_Selected);
    painter->setFont(cell.font);
    painter->setPen(cell.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    const auto& line = shaped(text, cell.font, cell.rect.width() - 2 * margin);
    const QPoint corner(cell.rect.left() + margin,
                        cell.rect.top() + (cell.rect.height() - cell.fontMetrics.height()) / 2);
    // Static text leaves out the stroke through an undone entry.
    if (cell.font.strikeOut()) {
        return painter->drawText(corner + QPoint(0, cell.fontMetrics.ascent()), line.text());
    }
    painter->drawStaticText(corner, line);
}

} // namespace brevet
