#pragma once

#include <QKeyEvent>
#include <QPushButton>

namespace brevet {

inline bool isEnter(const QKeyEvent* event) {
    return event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
}

/// Enter on a page that is no dialog: it clicks the button that has the focus, or else the usual one.
inline void clickOnEnter(QKeyEvent* event, const QWidget& page, QPushButton* usual) {
    event->setAccepted(isEnter(event));
    if (auto* focused = qobject_cast<QPushButton*>(page.focusWidget()); isEnter(event)) {
        (focused != nullptr ? focused : usual)->click();
    }
}

} // namespace brevet
