#pragma once

#include "app/table/telling.h"
#include "forms/look/colours.h"

#include <QFont>
#include <QRect>
#include <QStringList>

#include <functional>
#include <memory>

class QPainter;

namespace brevet {

/// Words, badges and dice that have been set once to a width and can then be painted cheaply. Nothing in it is ever cut
/// short: it wraps. Colours are named and not kept, so it follows the theme.
class Galley {
public:
    using Ink = QColor Colours::*;

    /// Words in one font, or a badge.
    struct Run {
        QString text;
        QFont font;
        Ink ink = &Colours::ink;
        Tint Colours::* badge = nullptr;
        bool isStruck = false;
    };

    static Run badge(const QString& text, Tint Colours::* tint);
    /// The mark of what must not be read aloud.
    static Run secretBadge();

    /// Sets the runs one after the other, on lines made for the first that is words. Returns the bottom.
    int setText(const std::vector<Run>& runs, int left, int top, int width);
    /// Sets the dice against the right edge, on as many lines as they need. Returns what they cover.
    QRect setDice(const std::vector<ShownThrow>& throws, const QFont& font, int right, int top, int mostWidth);
    void setRule(const QRect& area, Ink ink);

    void paint(QPainter& painter) const;
    /// All that it says, for those who cannot see it.
    [[nodiscard]] QString text() const { return words_.join(' '); }

private:
    std::vector<std::function<void(QPainter&)>> strokes_;
    QStringList words_;
};

} // namespace brevet
