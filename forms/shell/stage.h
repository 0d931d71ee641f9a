#pragma once

#include <QPointer>
#include <QStackedWidget>

namespace brevet {

/// The pages of the main window, one at a time, with room above them for a strip of wrapping text. The strip takes its
/// height from the pages, so it never makes the window outgrow the screen.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    /// Takes it as a child.
    void setStrip(QWidget* strip);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void placeStrip();

    QPointer<QWidget> strip_;
};

} // namespace brevet
