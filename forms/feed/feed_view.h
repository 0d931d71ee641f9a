#pragma once

#include "forms/feed/feed_row.h"

#include <QAbstractScrollArea>

class QPushButton;

namespace brevet {

class ResultHead;

/// The latest result, and under it the entries, newest first. It reads and sets only as many as have been scrolled to,
/// so a long game is as quick as a short one.
class FeedView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FeedView(QWidget* parent = nullptr);

    /// Call after each change to the game. It goes back to the top.
    void showGame(const Game& game);
    /// The number of the entry that is chosen, or else of the one that the head tells of.
    [[nodiscard]] int entryOnShow() const;
    /// Takes the focus, and opens the latest entry if none is chosen.
    void focusEntries();

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void correctionWanted();
    void strikeWanted();
    void myBookWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPushButton* addButton(const char* name, const QString& text, const QString& tip, void (FeedView::*wanted)());
    void showHead(const std::optional<Exchange>& latest);
    /// False at the start of the game.
    bool readMore();
    void addRows(const Exchange& exchange);
    void setRow(int row);
    void setAllRows();
    /// Reads as far as is in view, and puts the head, the buttons and the scroll bar where they belong.
    void arrange();
    void choose(int row, bool opens);
    [[nodiscard]] int rowCount() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] const FeedRow& rowAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    /// From the top of the head. That of rowCount() is the bottom of the last.
    [[nodiscard]] int topOf(int row) const;
    [[nodiscard]] int buttonsWidth(int row) const;

    const Game* game_ = nullptr;
    std::optional<ExchangeReader> reader_;
    std::vector<FeedRow> rows_;
    ResultHead* head_;
    /// They serve whichever row is open.
    QWidget* buttons_;
    QPushButton* correct_;
    QPushButton* strike_;
    QPushButton* myBook_;
    int headEntry_ = 0;
    /// The record that the head tells in full, or 0 if it tells of an amendment.
    int recordInHead_ = 0;
    int chosen_ = -1;
    bool isOpen_ = false;
    int setWidth_ = 0;
    bool isArranging_ = false;
};

} // namespace brevet
