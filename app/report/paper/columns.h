#pragma once

#include "app/report/paper/typesetter.h"

namespace brevet::paper {

/// Sets a handout in two columns, in the largest type with which it keeps to its `mostPages`. If even small type will
/// not do, it takes more pages: nothing is left out.
std::vector<Page> pagesInColumns(const Handout& handout, QSize paper);

/// Tables that follow each other, set tightly for a narrow column. Each strip is kept whole. Of those that may share
/// their width, neighbours with the same rows are joined, and a plain list is laid on its side if that is shorter.
std::vector<Strip> tightTables(Typesetter& type, const std::vector<Table>& tables, int width);

Strip scaled(Strip strip, int percent);
/// Adds another strip's marks at this place.
void overlay(Strip& strip, Strip other, QPoint at);

} // namespace brevet::paper
