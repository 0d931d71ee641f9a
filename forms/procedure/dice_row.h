#pragma once

#include "app/game/game.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace brevet {

/// One small box for each die. Typing a face moves on to the next; a box left blank is rolled.
class DiceRow : public QWidget {
    Q_OBJECT

public:
    explicit DiceRow(QWidget* parent = nullptr);

    void showDice(const std::vector<Die>& dice);
    /// Refuses a box that holds no face.
    [[nodiscard]] Faces faces() const;
    void clear();
    /// False if there is no die to type.
    bool focusFirst();
    /// The boxes follow this widget in the tab order.
    void follow(QWidget* previous);

Q_SIGNALS:
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBox();
    void typedIn(std::size_t index);

    QGridLayout* grid_;
    std::vector<QLineEdit*> boxes_;
    std::vector<int> sides_;
};

} // namespace brevet
