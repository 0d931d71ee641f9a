#pragma once

#include "forms/armies/row_layout.h"

class QPainter;

namespace brevet {

/// What is going on about a row, apart from what it says.
struct RowState {
    /// Named in the last entry, or in the form in view.
    enum class Mark { None, Recent, Named };

    Mark mark = Mark::None;
    /// The mark and the cursor are on its leader.
    bool isAboutLeader = false;
    bool hasCursor = false;
    bool isUnderMouse = false;
    bool isFolded = false;
};

/// At the painter's origin, and this wide.
void paintRow(QPainter& painter, const RowLayout& layout, const RosterLine& line, const RowState& state, int width);
/// Only what it says, on whatever ground is there.
void paintRowContents(QPainter& painter, const RowLayout& layout, const RosterLine& line, const RowState& state);

} // namespace brevet
