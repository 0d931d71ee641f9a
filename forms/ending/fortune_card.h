#pragma once

#include <QColor>
#include <QWidget>

class QLabel;

namespace brevet {

struct Fortune;

/// One side's losses and finest regiment, under its name in its colour.
class FortuneCard : public QWidget {
    Q_OBJECT

public:
    explicit FortuneCard(const Fortune& fortune, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* addLine(const QString& text, double scale, bool bold);

    QColor colour_;
    QLabel* name_;
};

} // namespace brevet
