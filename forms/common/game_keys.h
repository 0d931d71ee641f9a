#pragma once

#include <QKeyEvent>

namespace brevet {

/// Whether a text box leaves this key to the game's menus. It would otherwise take Ctrl+E for "end of line", and
/// Ctrl+Z for its own undo even when it is empty.
inline bool isGamesKey(const QKeyEvent& key, const QString& text) {
    const bool editsText = key.key() < Qt::Key_A || key.key() > Qt::Key_Z || key.matches(QKeySequence::Undo) ||
                           key.matches(QKeySequence::Redo) || key.key() == Qt::Key_Y;
    return key.modifiers().testFlag(Qt::ControlModifier) && (text.isEmpty() || !editsText);
}

} // namespace brevet
