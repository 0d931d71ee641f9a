#pragma once

#include <QWidget>

namespace brevet {

/// The program's name on a dark bar, like the top of the desk.
class Masthead : public QWidget {
    Q_OBJECT

public:
    explicit Masthead(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace brevet
