#pragma once

#include <QWidget>

class QGridLayout;

namespace brevet {

class Tile;

/// Tiles in as many columns as fit. It is one stop for Tab; the arrows move within it, and Enter takes the current one.
class TileGrid : public QWidget {
    Q_OBJECT

public:
    explicit TileGrid(QWidget* parent = nullptr);

    /// At the usual size of text.
    void setLeastTileWidth(int pixels) { leastTileWidth_ = pixels; }
    /// While it is folded, only its first row shows.
    void setFolded(bool folded);
    void clear();
    void add(Tile* tile);
    [[nodiscard]] const QList<Tile*>& tiles() const { return tiles_; }

Q_SIGNALS:
    /// The keyboard has come to this tile.
    void reached(brevet::Tile* tile);
    void entered(brevet::Tile* tile);
    void hidesSome(bool hides);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] int columnsThatFit() const;
    void arrange();
    void makeCurrent(Tile* tile);

    QGridLayout* grid_;
    QList<Tile*> tiles_;
    Tile* current_ = nullptr;
    int leastTileWidth_ = 250;
    int columns_ = 0;
    bool folded_ = false;
};

} // namespace brevet
