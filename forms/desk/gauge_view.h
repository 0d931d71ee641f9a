#pragma once

#include "app/table/observation.h"

#include <QWidget>

namespace brevet {

/// One side's standing: a label, a row of boxes or a bar, and the figures. It is drawn in the widget's own font and
/// palette, so it serves the top bar and the players' window.
class GaugeView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showReading(const SeenStanding::Reading& reading, const QColor& colour);
    /// All that it says in words.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The number of boxes, or 0 where there would be too many and it is a bar.
    [[nodiscard]] int boxes() const;
    [[nodiscard]] QSize meterSize() const;
    [[nodiscard]] QFont figuresFont() const;
    void paintMeter(QPainter& painter, const QRectF& area) const;

    SeenStanding::Reading reading_;
    QColor colour_;
    QString label_;
    QString figures_;
    QString remark_;
};

} // namespace brevet
