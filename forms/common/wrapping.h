#pragma once

class QAbstractItemView;
class QBoxLayout;

namespace brevet {

/// Gives the rows of a list or tree some air, and as many lines as their text needs.
void wrapRows(QAbstractItemView* view);
/// Lets the buttons before a row's spacer run on to further lines. What follows the spacer stays at the right.
void wrapButtons(QBoxLayout* row);

} // namespace brevet
