#pragma once

#include "app/report/sheets/authors_words.h"
#include "app/table/observation.h"

namespace brevet::paper {

// The sheets that tell the rules. Each has them from the author's words for its reader.

void addPlaysheet(Handout& handout, const AuthorsWords& author, const Overview& overview);
void addReference(Handout& handout, const AuthorsWords& author);
void addBriefing(Handout& handout, const AuthorsWords& author, const Observation& observation);

} // namespace brevet::paper
