#pragma once

#include <QComboBox>

namespace brevet {

/// As wide as so many digits, however long its options. Qt's size policy for that builds the pop-up list at once,
/// which is half the cost of a form.
class NarrowComboBox : public QComboBox {
public:
    NarrowComboBox(int digits, QWidget* parent) : QComboBox(parent), digits_(digits) {}

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    int digits_;
};

} // namespace brevet
