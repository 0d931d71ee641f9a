#pragma once

#include <QScrollArea>

namespace brevet {

/// Asks for just the height of what it holds, and scrolls downwards if it gets less.
class FittedScroll : public QScrollArea {
    Q_OBJECT

public:
    explicit FittedScroll(QWidget* parent = nullptr);

    /// It asks for no more than so many lines of text.
    void setMostLines(int lines) { mostLines_ = lines; }
    /// It makes do with no less, unless it holds less.
    void setLeastHeight(int height) { leastHeight_ = height; }
    /// It ends with a whole row of this list, and leaves blank what is over.
    void keepRowsWhole(const QLayout* rows) { rows_ = rows; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    /// As much of this height as whole rows fill.
    [[nodiscard]] int inWholeRows(int height) const;

    const QLayout* rows_ = nullptr;
    int mostLines_ = 1000;
    int leastHeight_ = 0;
    int needed_ = 0;
};

} // namespace brevet
