#pragma once

#include "forms/look/card.h"

class QLineEdit;

namespace brevet {

class FeedView;

/// The card that tells what has happened, with the box for a note under it.
class Feed : public Card {
    Q_OBJECT

public:
    explicit Feed(QWidget* parent = nullptr);

    [[nodiscard]] FeedView* entries() const { return entries_; }
    void focusNote();
    void clearNote();

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void noteEntered(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where the card is low the result needs all of it, so the box shows only while it is in use.
    void fitNote();

    FeedView* entries_;
    QWidget* foot_;
    QLineEdit* note_;
};

} // namespace brevet
