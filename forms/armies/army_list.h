#pragma once

#include "forms/armies/row_painting.h"
#include "forms/armies/row_strip.h"

#include <QAbstractScrollArea>

namespace brevet {

/// The rows of one army card. It words and paints only those in view.
class ArmyList : public QAbstractScrollArea {
    Q_OBJECT

public:
    ArmyList(const RosterRows& rows, QWidget* parent);

    /// `areFound` says that they are what a search has kept.
    void showLines(std::vector<RosterLine> lines, bool areFound);
    /// After a change to the game that has left the lines as they are.
    void refresh();
    /// After a change of text size, units or packing.
    void setAfresh(bool isCompact);
    /// Marks those in the form in view, and brings any that are new into view.
    void markNamed(const std::vector<SubjectRef>& named, std::optional<SubjectRef> justClicked);
    /// Marks those in the last entry and brings them into view.
    void markRecent(const std::vector<SubjectRef>& recent);

    [[nodiscard]] std::optional<SubjectRef> current() const;
    /// The cursor leaves the list if the subject is not in it.
    void setCurrent(std::optional<SubjectRef> subject);
    [[nodiscard]] bool hasCursor() const { return cursor_.has_value(); }
    /// Shows the cursor while the keys come by way of the search box.
    void setBrowsed(bool isBrowsed);
    /// Returns false at either end.
    bool moveCursor(int rows);
    /// Where its row or its part of one is in the viewport. Empty while it is folded away.
    [[nodiscard]] QRect areaOf(SubjectRef subject) const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void clicked(brevet::SubjectRef subject);
    void editWanted(brevet::SubjectRef subject);
    void cursorMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// A row, or the leader in it.
    struct Spot {
        RosterLine::Key key;
        std::optional<SubjectRef> leader;

        [[nodiscard]] std::optional<SubjectRef> subject() const;
        bool operator==(const Spot&) const = default;
    };

    [[nodiscard]] int scrolled() const;
    [[nodiscard]] QRect areaOfRow(int row) const;
    [[nodiscard]] std::optional<Spot> spotAt(const QPoint& place) const;
    [[nodiscard]] bool isOnPencil(const QPoint& place) const;
    [[nodiscard]] RowState stateOf(const RosterLine& line) const;
    /// Changes the rows, and keeps the one at the top of the view where it is.
    void rearrange(const std::function<void()>& change);
    /// Prepares the rows in view, and repaints those that have changed.
    void settle();
    void repaintRowsOf(const std::vector<SubjectRef>& subjects);
    void bringIntoView(int row);
    void bringIntoView(const std::vector<SubjectRef>& subjects);
    void putCursor(const std::optional<Spot>& spot);
    void hover(int row);
    void fold(int row, bool folded);
    void activate(const Spot& spot);

    RowStrip strip_;
    bool isCompact_ = false;
    bool areFound_ = false;
    bool isBrowsed_ = false;
    QSize laidOutIn_;
    std::vector<SubjectRef> named_;
    std::vector<SubjectRef> recent_;
    std::optional<Spot> cursor_;
    int hovered_ = -1;
    /// A press that moves far drags the list, as a finger does, and is no click.
    struct Press {
        QPoint place;
        int scrolled = 0;
        bool drags = false;
    };
    std::optional<Press> press_;
};

} // namespace brevet
