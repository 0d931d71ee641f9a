#pragma once

#include <QColor>

namespace brevet {

enum class Theme { Light, Dark };

/// A ground and the text that is legible on it.
struct Tint {
    QColor ground;
    QColor ink;
};

/// Every colour of the window. Read them when painting, since the theme may change.
struct Colours {
    bool isDark = false;
    /// What the cards lie on.
    QColor desk;
    QColor card;
    /// A row or a part of a card that is set a little apart.
    QColor shade;
    QColor hairline;
    /// The edge of what can be clicked or typed in.
    QColor outline;
    QColor ink;
    QColor quietInk;
    QColor refusalInk;
    Tint accent;
    Tint chosen;
    /// The button that moves the game on.
    Tint onward;
    Tint topBar;
    Tint plainBadge;
    Tint warningBadge;
    Tint dangerBadge;
    Tint secretBadge;
};

/// A side's colour in the theme: solid for its heading, and pale for its labels and chosen rows.
struct SideColours {
    explicit SideColours(const QColor& own);

    Tint solid;
    /// Its ink also draws the side's marks on a card.
    Tint pale;
};

const Colours& colours();
/// Also sets the program's palette from them.
void useColours(Theme theme);
/// So much of the way from one colour to another.
QColor blend(const QColor& from, const QColor& to, double share);
/// The ratio of WCAG 2, from 1 to 21. Text wants 4.5.
double contrast(const QColor& one, const QColor& other);

} // namespace brevet
