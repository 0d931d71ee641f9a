#pragma once

#include "app/table/roster_rows.h"

#include <QFont>
#include <QRect>
#include <QStaticText>

namespace brevet {

/// One row of an army card, set in a width. Nothing is cut short: what does not fit beside the name goes under it.
struct RowLayout {
    struct Run {
        enum class Ink { Name, Figure, Quiet };

        QStaticText text;
        QFont font;
        QPoint place;
        Ink ink = Ink::Name;
    };
    struct Tag {
        QString text;
        QRect area;
        Badge loudness = Badge::Plain;
        bool isSecret = false;
    };

    RowLayout(RosterRow words, const RosterLine& line, int width, bool isCompact);

    /// The height of such a row, if nothing in it wraps.
    static int usualHeight(bool hasTwoLines, bool isHeading);
    static QFont labelFont();
    static QFont badgeFont();

    RosterRow row;
    int height = 0;
    std::vector<Run> runs;
    std::vector<Tag> tags;
    /// Each is empty where the row has none. The lead holds the label number, a leader's star or a group's arrow.
    QRect lead;
    QRect pips;
    QRect pencil;
    /// Where a click means the command's leader.
    QRect leader;
};

/// One for each point of strength, up to so many. More are drawn as a bar.
constexpr int mostPips = 12;

} // namespace brevet
