#pragma once

#include "app/report/paper/document.h"
#include "app/report/sheets/formula_words.h"

namespace brevet::paper {

// For a procedure whose author has written no sentences: its formulas, put into words.

/// Every step and result.
Table procedureTable(const FormulaWords& words, const Procedure& procedure, const Speech& speech);
/// Its hint, its throws and the names of its results.
QString procedureInBrief(const FormulaWords& words, const Procedure& procedure, const Speech& speech);

} // namespace brevet::paper
