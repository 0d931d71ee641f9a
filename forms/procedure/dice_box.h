#pragma once

#include "app/table/throws.h"

#include <QLineEdit>

namespace brevet {

/// The box for one throw. While it is empty, undo and redo are the game's, and letters pass up to the page.
class DiceBox : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    void showThrow(const ThrowBox& box);

protected:
    bool event(QEvent* event) override;
};

} // namespace brevet
