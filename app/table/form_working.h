#pragma once

#include "app/table/form_model.h"

namespace brevet {

/// Gives the form those of a rehearsal's lines that explain its throws, each side's apart. What follows from the last
/// throw is left for the result. A form that throws nothing keeps them all.
void takeWorking(FormModel& form, const std::vector<Line>& lines);

/// What the book's author says of a procedure and its totals, which is where their abbreviations are spelt out.
Message explanationOf(const Procedure& procedure);

} // namespace brevet
