#pragma once

#include <QStackedWidget>

namespace brevet {

/// A card that shows one of its pages, and asks for the height that this one needs.
class CardStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit CardStack(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    /// A layout would take that height for the least, and the page could never scroll.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace brevet
