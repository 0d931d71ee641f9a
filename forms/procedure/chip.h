#pragma once

#include <QPushButton>

namespace brevet {

/// A pill that is ticked or not. Its words wrap where it gets less than a line, and a click leaves the cursor alone.
class Chip : public QPushButton {
    Q_OBJECT

public:
    explicit Chip(const QString& words, QWidget* parent = nullptr);

    /// It is ticked in this colour, or else in the desk's.
    void setSide(const QColor& side);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QMargins padding() const;

    QColor side_;
};

/// A short choice as a row of chips. To the keyboard it is one control: a letter or an arrow picks.
class ChoiceChips : public QWidget {
    Q_OBJECT

public:
    ChoiceChips(const QStringList& options, QWidget* parent);

    [[nodiscard]] int current() const;
    /// None is ticked for -1.
    void setCurrent(int index);
    [[nodiscard]] const QList<Chip*>& chips() const { return chips_; }

Q_SIGNALS:
    void picked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pick(int index);

    QList<Chip*> chips_;
    QString typed_;
};

} // namespace brevet
