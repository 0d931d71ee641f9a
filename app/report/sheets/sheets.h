#pragma once

#include "app/report/printout.h"
#include "app/text/speech.h"

namespace brevet::paper {

// The print-outs. Each learns about subjects and entries only through the request's view.
Document logSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document statusSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document timelineSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document briefingSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document labelSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document referenceSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);
Document afterActionSheet(const Game& game, const PrintRequest& request, const JobProgress& progress);

// What they share.

/// An empty handout under the scenario's name, which says what it is and whose copy.
Handout handoutFor(const Game& game, const PrintRequest& request);
/// The entries of one turn.
Table logTable(const Book& book, std::span<const LogItem> items, bool full);
/// What the clock may bring up, from the present turn to the last.
Table timelineTable(const Draft& draft);
/// Adds "[house]" or "[yours]" where the basis calls for it.
QString withBasis(const QString& words, Basis basis);
/// The key to those marks.
QString basisFootnote();
/// The sides, or only the viewer's own.
std::vector<SubjectRef> sidesFor(const Draft& draft, const Viewer& viewer);

} // namespace brevet::paper
