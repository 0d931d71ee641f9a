#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace brevet {

/// Draws a cell as one line of plain text. The stock delegate shapes a text three times at each paint, which was most
/// of the time that an action took; this one remembers what it has shaped.
class LineDelegate : public QStyledItemDelegate {
public:
    LineDelegate(Qt::TextElideMode elision, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    [[nodiscard]] const QStaticText& shaped(const QString& text, const QFont& font, int width) const;

    Qt::TextElideMode elision_;
    mutable QCache<std::pair<QString, std::pair<QFont, int>>, QStaticText> shaped_;
};

} // namespace brevet
