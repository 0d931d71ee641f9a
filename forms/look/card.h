#pragma once

#include <QWidget>

namespace brevet {

/// A sheet with round corners that lies on the desk.
class Card : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace brevet
