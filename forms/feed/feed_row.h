#pragma once

#include "app/table/exchanges.h"
#include "forms/feed/galley.h"

namespace brevet {

/// One entry of the feed, set to a width. Its own top is at 0.
class FeedRow {
public:
    /// An entry that is told in full just above needs only its headline, until it is opened.
    FeedRow(const Exchange& exchange, std::size_t index, bool isToldAbove);

    /// An open row shows its working, and leaves so much room for the buttons.
    void setTo(int width, bool isOpen, int buttonsHeight);
    void paint(QPainter& painter, bool isChosen, bool hasFocus) const;

    [[nodiscard]] const ExchangeEntry& entry() const { return entry_; }
    [[nodiscard]] int height() const { return height_; }
    /// Of the part that is always there, which opens and closes it.
    [[nodiscard]] int summaryHeight() const { return summaryHeight_; }
    /// Where the sentence begins, and all that is under it.
    [[nodiscard]] int indent() const;
    [[nodiscard]] QString text() const { return galley_.text(); }

private:
    [[nodiscard]] std::vector<Galley::Run> summary() const;
    int setDetails(int top, int width);

    ExchangeEntry entry_;
    /// Its place in its exchange, which is listed newest first.
    bool isNewest_;
    bool isOldest_;
    bool opensPhase_;
    bool isToldAbove_;
    Galley galley_;
    int width_ = 0;
    int height_ = 0;
    int summaryHeight_ = 0;
    bool isOpen_ = false;
};

} // namespace brevet
