#pragma once

#include <QWidget>

namespace brevet {

/// The phases of a turn in a row, with the present one on a pill. Short of room, the others shrink to dots.
class PhaseStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showPhases(const QStringList& names, qsizetype present, const QColor& pill);
    [[nodiscard]] QSize sizeHint() const override { return sizeWith(true); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeWith(false); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int widthOf(qsizetype phase, bool named) const;
    [[nodiscard]] QSize sizeWith(bool named) const;

    QStringList names_;
    qsizetype present_ = 0;
    QColor pill_;
};

} // namespace brevet
