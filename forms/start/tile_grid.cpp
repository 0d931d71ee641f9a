#include "forms/start/tile_grid.h"

#include "forms/common/enter_key.h"
#include "forms/look/look.h"
#include "forms/start/tile.h"

#include <QGridLayout>
#include <QKeyEvent>

#include <algorithm>

namespace brevet {

TileGrid::TileGrid(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(gap::usual + 2);
    // Its columns follow its width, so they must not hold it wide.
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void TileGrid::setFolded(bool folded) {
    folded_ = folded;
    arrange();
}

void TileGrid::clear() {
    for (auto* tile : std::exchange(tiles_, {})) {
        // Its own click may have led here.
        tile->setParent(nullptr);
        tile->deleteLater();
    }
    current_ = nullptr;
}

void TileGrid::add(Tile* tile) {
    tile->setParent(this);
    tile->installEventFilter(this);
    tiles_ << tile;
    makeCurrent(tiles_.front());
    arrange();
}

void TileGrid::makeCurrent(Tile* tile) {
    current_ = tile;
    for (auto* each : tiles_) {
        each->setFocusPolicy(each == tile ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

int TileGrid::columnsThatFit() const {
    return std::max(1, width() / scaled(leastTileWidth_));
}

void TileGrid::arrange() {
    const int before = std::exchange(columns_, columnsThatFit());
    for (int column = 0; column < std::max(before, columns_); ++column) {
        grid_->setColumnStretch(column, column < columns_ ? 1 : 0);
    }
    for (int index = 0; index < tiles_.size(); ++index) {
        grid_->removeWidget(tiles_[index]);
        grid_->addWidget(tiles_[index], index / columns_, index % columns_);
        tiles_[index]->setVisible(!folded_ || index < columns_);
    }
    Q_EMIT hidesSome(folded_ && tiles_.size() > columns_);
}

void TileGrid::resizeEvent(QResizeEvent* /*event*/) {
    if (columnsThatFit() != columns_) {
        arrange();
    }
}

void TileGrid::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
    }
    QWidget::changeEvent(event);
}

void TileGrid::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event) && current_ != nullptr) {
        Q_EMIT entered(current_);
        return;
    }
    const auto count = static_cast<int>(tiles_.size());
    const QMap<int, int> strides{{Qt::Key_Left, -1},       {Qt::Key_Right, 1},     {Qt::Key_Up, -columns_},
                                 {Qt::Key_Down, columns_}, {Qt::Key_Home, -count}, {Qt::Key_End, count}};
    if (!strides.contains(event->key()) || current_ == nullptr) {
        return event->ignore();
    }
    const auto from = static_cast<int>(tiles_.indexOf(current_));
    const bool leavesTheFoot = event->key() == Qt::Key_Down && from / columns_ == (count - 1) / columns_;
    auto* tile = tiles_[std::clamp(from + (leavesTheFoot ? 1 : strides[event->key()]), 0, count - 1)];
    if (tile->isHidden()) {
        setFolded(false);
    }
    makeCurrent(tile);
    tile->setFocus();
    Q_EMIT reached(tile);
}

void TileGrid::keyReleaseEvent(QKeyEvent* event) {
    // The focus also comes "by Tab" when another page is hidden, so only the key itself counts.
    if ((event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) && current_ != nullptr) {
        Q_EMIT reached(current_);
    }
}

bool TileGrid::eventFilter(QObject* watched, QEvent* event) {
    if (auto* tile = qobject_cast<Tile*>(watched); event->type() == QEvent::FocusIn && tiles_.contains(tile)) {
        makeCurrent(tile);
    }
    return false;
}

} // namespace brevet
