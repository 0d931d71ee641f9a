#pragma once

#include "forms/feed/galley.h"

#include <QWidget>

namespace brevet {

/// The working, line by line: what was added up, what was thrown, and what each rests on.
class WorkingView : public QWidget {
    Q_OBJECT

public:
    explicit WorkingView(QWidget* parent = nullptr);

    void showLines(const std::vector<Line>& lines);
    /// All the rows as text, one a line.
    [[nodiscard]] QString text() const;
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Setting {
        int width = 0;
        int height = 0;
        Galley galley;
    };

    const Setting& setTo(int width) const;

    std::vector<Line> lines_;
    mutable Setting setting_;
};

} // namespace brevet
