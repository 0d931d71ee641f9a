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
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    int mostLines_ = 1000;
    int needed_ = 0;
};

} // namespace brevet
