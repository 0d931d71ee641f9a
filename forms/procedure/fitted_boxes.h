#pragma once

#include <QComboBox>
#include <QLineEdit>

namespace brevet {

/// A box as wide as what stands in it. With a side, it looks like that side's label until the cursor comes to it.
class FittedBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FittedBox(QWidget* parent = nullptr);

    void setSide(const QColor& side);
    /// What holds while it is empty.
    void showDefault(const QString& words);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QColor side_;
};

/// A drop-down as wide as the option that it shows. A click leaves the cursor alone.
class FittedDropDown : public QComboBox {
    Q_OBJECT

public:
    explicit FittedDropDown(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;
};

} // namespace brevet
