#include "forms/common/wrapping.h"

#include "forms/look/flow_layout.h"
#include "forms/look/look.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace brevet {
namespace {

class WrappedRows : public QStyledItemDelegate {
public:
    explicit WrappedRows(QAbstractItemView* view) : QStyledItemDelegate(view), view_(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        auto cell = option;
        // Only the first column wraps; the others are as wide as they ask.
        cell.features.setFlag(QStyleOptionViewItem::WrapText, index.column() == 0);
        cell.rect = QRect(0, 0, roomFor(index), 1);
        auto size = QStyledItemDelegate::sizeHint(cell, index) + QSize(0, gap::usual);
        return index.column() == 0 ? size.boundedTo({cell.rect.width(), size.height()}) : size;
    }

private:
    [[nodiscard]] int roomFor(const QModelIndex& index) const {
        const auto* tree = qobject_cast<const QTreeView*>(view_);
        if (tree == nullptr) {
            return view_->viewport()->width();
        }
        int room = tree->columnWidth(0);
        for (auto above = index; above.isValid(); above = above.parent()) {
            room -= tree->indentation();
        }
        return std::max(room, 1);
    }

    QAbstractItemView* view_;
};

} // namespace

void wrapRows(QAbstractItemView* view) {
    auto* rows = new WrappedRows(view);
    view->setItemDelegate(rows);
    view->setProperty("wordWrap", true);
    view->setTextElideMode(Qt::ElideNone);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    if (auto* tree = qobject_cast<QTreeView*>(view)) {
        tree->setUniformRowHeights(false);
        QObject::connect(
            tree->header(), &QHeaderView::sectionResized, rows, [rows] { Q_EMIT rows->sizeHintChanged({}); },
            Qt::QueuedConnection);
    } else if (auto* list = qobject_cast<QListView*>(view)) {
        list->setResizeMode(QListView::Adjust);
    }
}

void wrapButtons(QBoxLayout* row) {
    auto* flow = new FlowLayout;
    flow->setContentsMargins({});
    flow->setGaps(gap::corner, gap::corner);
    while (row->itemAt(0)->spacerItem() == nullptr) {
        flow->addItem(row->takeAt(0));
    }
    delete row->takeAt(0);
    row->insertLayout(0, flow, 1);
}

} // namespace brevet
