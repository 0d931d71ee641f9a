#pragma once

#include "app/report/paper/document.h"
#include "rules/play/draft.h"

namespace brevet::paper {

/// Cells are too narrow for words, so house and own values get a sign.
QString signOfBasis(Basis basis);
/// The key to those signs.
Message keyToSigns();

/// At the game's scale, with every row and a sign on every cell that needs one.
Table chartTable(const Draft& draft, const Chart& chart, const Speech& speech);
/// As short as it can be said: bands in figures, rows that name the same thing together, and a sign that all the cells
/// share on the caption instead. It takes the chart as it is in play, with only the rows that are wanted.
Table briefChartTable(const Draft& draft, const Chart& chart, const Speech& speech);

} // namespace brevet::paper
