#pragma once

#include <QPushButton>

namespace brevet {

enum class ButtonLook {
    /// Filled while it is checked.
    Plain,
    /// What Enter does. A dialog's default button has it too.
    Primary,
    /// Moves the game on.
    Onward,
    /// A pill, tinted while it is checked.
    Chip,
    /// Only its words, until the mouse is over it.
    Quiet,
};

void dress(QAbstractButton* button, ButtonLook look);
ButtonLook lookOf(const QWidget* button);

/// A button that shows its key, quietly, after its words.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    void setKey(const QString& key);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int keyWidth() const;

    QString key_;
};

} // namespace brevet
