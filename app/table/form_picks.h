#pragma once

#include "app/table/form_model.h"

namespace brevet {

/// Why a form did not take a subject that was clicked. Empty for a command or a side, which is clicked to unfold it.
Message whyNotTaken(const Draft& draft, const FormModel& form, SubjectRef subject);
/// Begins another procedure with those who were picked on this form, as far as its roles fit them.
act::Do withPicksOf(const Draft& draft, const FormModel& form, const Procedure& next);
/// The procedure that stands ready in a phase. Null if the book offers none.
const Procedure* usualProcedure(const Book& book, std::size_t phase);

} // namespace brevet
