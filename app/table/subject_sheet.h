#pragma once

#include "app/table/form_rows.h"

namespace brevet {

/// What the form of one subject offers to change. Each row's `value` is what holds now. Whoever a field names is picked
/// from a list, so that no id shows.
struct SubjectSheet {
    Message title;
    std::vector<FormRow> own;
    /// For a command, the choices and yes-or-no fields of its units, to be set for all at once. Where they differ, the
    /// value is empty.
    std::vector<FormRow> ofItsUnits;
    std::optional<SubjectRef> leader;
};

SubjectSheet sheetOf(const Draft& draft, SubjectRef subject);
/// For a unit to be added to this side or command.
SubjectSheet sheetOfNewUnit(Draft draft, SubjectRef under);

} // namespace brevet
