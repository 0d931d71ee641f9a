#pragma once

#include <QLabel>

namespace brevet {

/// Plain text that asks for one line and wraps if it gets less. A QLabel that may wrap asks for a squarish block.
class WrappingLabel : public QLabel {
public:
    explicit WrappingLabel(QWidget* parent = nullptr) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return (fontMetrics().size(0, text()) + QSize(2, 0)).grownBy(contentsMargins());
    }
};

} // namespace brevet
